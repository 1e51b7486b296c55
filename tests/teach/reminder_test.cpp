#include "core/teach/reminder.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog::teach {

class ReminderTest : public QObject {
    Q_OBJECT

    static bool reminds(const char* id, const Game& game)
    {
        return std::ranges::count(remindersAfter(game, game.cursor() - 1), id, &Reminder::id) == 1;
    }

    /// A round of ones, all on guns but the last two, which the test places.
    template <typename... Lines>
    static Game lateInTheRound(const char* roll, Lines... lines)
    {
        return play("city roswell", "fix excavator c3", roll, "fix worker a1 w1", "fix worker c1 w1",
                    "fix worker e1 g1", lines...);
    }

private slots:
    void thereAreEight() { QCOMPARE(reminders().size(), 8U); }

    void shipsMoveAtOnce()
    {
        QVERIFY(reminds("ships-move-at-once", play("city roswell", "roll 1 2 3 / 4 5", "place g1 a2")));
        QVERIFY(!reminds("ships-move-at-once", play("city roswell", "roll 1 2 3 / 4 5", "place g1 a1")));
    }

    void passedSpaces()
    {
        QVERIFY(reminds("passed-spaces", play("city roswell", "roll 1 2 3 / 4 5", "place g3 b2")));
        QVERIFY(!reminds("passed-spaces", play("city roswell", "roll 1 2 3 / 4 5", "place g2 b2")));
    }

    void whiteShipReturns()
    {
        QVERIFY(reminds("white-ship-returns",
                        play("city roswell", "fix ship e16 white", "roll 1 2 3 / 4 5", "place g1 e2")));
        QVERIFY(!reminds("white-ship-returns",
                         play("city roswell", "fix ship e0 to e16", "roll 1 2 3 / 4 5", "place g1 e2")));
    }

    void iconSkipsAction()
    {
        QVERIFY(reminds("icon-skips-action", play("city roswell", "roll 1 2 3 / 4 5", "place g3 a2")));
        // Row 4 has no action to skip.
        QVERIFY(!reminds("icon-skips-action",
                         play("city roswell", "fix mothership 3", "roll 1 2 3 / 4 5", "place g2 a2")));
    }

    void shipsWait()
    {
        QVERIFY(reminds("ships-wait",
                        play("city roswell", "fix ship e0 to e16", "roll 1 2 3 / 4 5", "place g1 e2")));
        QVERIFY(
            !reminds("ships-wait", lateInTheRound("roll 1 1 1 / 1 1", "place g1 b2", "place g1 d1", "end")));
    }

    void digCostsOne()
    {
        QVERIFY(reminds("dig-costs-one", lateInTheRound("roll 1 1 1 / 1 1", "place g1 b3", "place g1 d1")));
        QVERIFY(!reminds("dig-costs-one", lateInTheRound("roll 1 1 1 / 1 1", "place g1 b2", "place g1 d1")));
    }

    void researchNeverAdds()
    {
        QVERIFY(
            reminds("research-never-adds", lateInTheRound("roll 1 3 4 / 1 1", "place g4 b2", "place g3 d3")));
        QVERIFY(!reminds("research-never-adds",
                         lateInTheRound("roll 1 3 4 / 1 1", "place g4 b2", "place g3 d2")));
    }

    void digEarly()
    {
        const auto roundEnds = [](const char* round, const char* excavator) {
            return lateInTheRound("roll 1 1 1 / 1 1", round, excavator, "place g1 b1", "place g1 d1", "end");
        };
        QVERIFY(reminds("dig-early", roundEnds("fix round 2", "fix excavator d4")));
        QVERIFY(!reminds("dig-early", roundEnds("fix round 2", "fix excavator e4")));
        QVERIFY(!reminds("dig-early", roundEnds("fix round 1", "fix excavator d4")));
    }
};

SKYLOG_TEST(ReminderTest)

} // namespace skylog::teach

#include "reminder_test.moc"
