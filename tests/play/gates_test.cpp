#include "core/journal/journal.h"
#include "core/play/gates/guide.h"
#include "core/play/gates/tutor.h"
#include "tests/play/sitting.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class GatesTest : public QObject {
    Q_OBJECT

    struct ClosedGate : Gate {
        using Gate::Gate;
        bool holds(const PlayStep& /*step*/) override { return true; }
    };

    static constexpr auto rolled = "city roswell; roll 3 5 1 / 2 6";
    /// Long enough for a debug build on a busy machine.
    static constexpr int patience = 60'000;

    static void addGuide(Sitting& table)
    {
        table.play.addGate<Guide>([guided = table.play.gameId()](const QString& id) { return id == guided; });
    }

private slots:
    void holdsAStepUntilEveryGateLetsItPass()
    {
        Sitting table{rolled};
        table.play.addGate<ClosedGate>();
        table.play.addGate<ClosedGate>();
        table.type("5d2");
        table.play.passHeldStep();
        QCOMPARE(table.play.game().cursor(), 1U);
        table.play.passHeldStep();
        table.type("3a1<");
        QVERIFY(!table.play.holdsStep());
        QCOMPARE(table.lastLines(), "place g5 d2");
    }

    void keepsKeysTypedWhileAStepIsHeld()
    {
        Sitting table{rolled};
        table.play.addGate<ClosedGate>();
        table.type("5d23a11b1");
        table.play.passHeldStep();
        table.play.passHeldStep();
        table.play.dropHeldStep();
        QCOMPARE(table.lastLines(2), "place g5 d2; place g3 a1");
    }

    void theGuideAsksAboutAStepOfSeveralEventsAndHidesTheAnswer()
    {
        Sitting table{"city roswell"};
        addGuide(table);
        table.play.take({eventFrom("roll 3 5 1 / 2 6"), eventFrom("place g3 b1")});
        QVERIFY(table.moment().cards.at(0).text.contains("How many rows"));
        table.type("\x1b"
                   "35126");
        table.play.setOptions({});
        QVERIFY(!table.moment().options.outlook && !table.moment().options.proposals);
        table.type("3b12");
        QCOMPARE(table.moment().cards.at(0).verdict, "Right: 2.");
        QCOMPARE(table.moment().options, ViewOptions{});
    }

    void stoppingTheGuideLetsTheStepThrough()
    {
        Sitting table{rolled};
        addGuide(table);
        table.type("3b1");
        table.press("stopGuiding");
        QCOMPARE(table.lastLines(), "place g3 b1");
        QCOMPARE(table.moment().cards.size(), 0U);
    }

    void theGuideStaysWithItsOwnGame()
    {
        Sitting table{rolled};
        addGuide(table);
        const QString guided = table.play.gameId();
        table.type("3b1");
        table.player.startGame(play("city new-york").record());
        QVERIFY(table.moment().cards.empty() && !table.play.holdsStep());
        table.player.openGame(guided);
        QCOMPARE(table.moment().cards.size(), 1U);
    }

    void theTutorStopsABlunderBehindARollAndLetsAGoodMovePass()
    {
        Sitting table{"city roswell; fix research 15; fix excavator a5; fix energy 4; fix mothership 10; "
                      "roll 6 6 1 / 1 1; place g6 c4; place g6 d4; place g1 a1; place w1 b1"};
        table.play.addGate<Tutor>().setThreshold(0.1);
        const auto blunder = [&] {
            table.play.take({eventFrom("roll / 1"), eventFrom("place w1 e1"), eventFrom("end")});
            return QTest::qWaitFor([&] { return !table.moment().cards.empty(); }, patience);
        };
        QVERIFY(blunder());
        QVERIFY(table.moment().cards.at(0).text.contains("from 100% to 0%. This misses the win."));
        QVERIFY(table.player.journal().summary(table.play.gameId()).value_or(GameSummary{}).hintsUsed);
        table.press("thinkAgain");
        QCOMPARE(table.lastLines(), "place w1 b1");

        QVERIFY(blunder());
        table.type("p");
        QCOMPARE(table.play.state().result, Result::LostMothership);

        table.type("<1e1c4");
        QTRY_COMPARE_WITH_TIMEOUT(table.play.state().result, Result::Won, patience);
    }
};

SKYLOG_TEST(GatesTest)

} // namespace skylog

#include "gates_test.moc"
