#include "tests/play/sitting.h"
#include "tests/support/runner.h"

#include <QSignalSpy>
#include <QTest>

namespace skylog {

class MomentsTest : public QObject {
    Q_OBJECT

    static constexpr auto rolled = "city roswell; roll 3 5 1 / 5 6";
    static constexpr auto rooms =
        "city roswell; rolls unlogged; place 5 d2; place 6 e2; place 4 b2; place 2 a1; place 3 c3";

private slots:
    void backspaceReopensARollAndNothingElse()
    {
        Sitting table{"city roswell"};
        table.type("35126\b");
        QCOMPARE(table.moment().state.phase(), Phase::Roll);
        QCOMPARE(table.prompt().hand.at(3).die, (Die{DieColour::White, Pips{2}}));
        table.type("\b44");
        QCOMPARE(table.lastLines(2), "roll 3 5 1 / 4 4");
        table.type("5d2\b\b");
        QCOMPARE(table.lastLines(), "place g5 d2");
    }

    void showsWhichOfTwoEqualDiceIsTaken()
    {
        Sitting table{rolled};
        table.type("5");
        QVERIFY(table.prompt().advice.text.contains("w5"));
        QVERIFY(table.prompt().hand.at(2).picked);
        QVERIFY(!table.prompt().hand.at(3).picked);
    }

    void showsADieThatHasNothingToCopyYet()
    {
        Sitting table{"city beijing"};
        table.type("1234");
        QCOMPARE(table.prompt().hand.size(), 5U);
        QVERIFY(!table.prompt().hand.at(4).available);
    }

    void keepsTheInstructionsThroughARollAndTellsWhatAnUndoTakesBack()
    {
        Sitting table{rolled};
        const QSignalSpy spoken{&table.play, &Play::announced};
        table.type("6a1");
        QVERIFY(table.moves().contains("Reroll"));
        table.type("1234");
        QVERIFY(table.moves().contains("down 5"));
        QVERIFY(!table.moves().contains("Reroll"));
        QCOMPARE(spoken.count(), 1);
        table.type("<<");
        QVERIFY(table.moment().moves.title.startsWith("Undone"));
        QVERIFY(table.moves().contains("down 5"));
    }

    void asksBeforeWastingARoomWithProposalsOff()
    {
        Sitting table{rooms};
        QCOMPARE(table.moment().enter, EnterAction::AcceptOrder);
        table.play.setOptions({.proposals = false});
        QCOMPARE(table.moment().enter, EnterAction::Nothing);
        table.press("endRound");
        QVERIFY(table.prompt().advice.text.contains("b2"));
        table.press("enter");
        QCOMPARE(table.lastLines(2), "place 3 c3; end");
    }
};

SKYLOG_TEST(MomentsTest)

} // namespace skylog

#include "moments_test.moc"
