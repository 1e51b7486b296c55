#include "core/journal/journal.h"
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
        QCOMPARE(table.moves(), "Mothership: back up 1 row. Ship in column a: back up 5 (drop point). Take "
                                "out of the base: White 6 (gun, row 1, column a).");
    }

    void undoingTheEndOfARoundTellsEachPieceOnce()
    {
        Sitting table{rooms};
        table.type("\n\n<");
        QCOMPARE(table.moves(), "Mothership: back up 1 row. Ship in column a: back to its place (column a, 1 "
                                "row below the drop point). White ship (column e, drop point): take it off "
                                "the board. Put back in the base: Die 2 (gun, row 1, column a).");
        table.type("<");
        QVERIFY(table.moves().startsWith(
            "Energy: back to 2. Research: back to the start. Excavator: back 2 spaces"));
    }

    void ordersNoOldMovesOnceTheTableIsMatched()
    {
        Sitting table{rolled};
        table.type("5d2");
        table.take("fix ship d5 to d4");
        QCOMPARE(table.moves(), "Nothing to move: the board now matches your table.");
        QVERIFY(table.moment().moves.effects.empty());
        table.type("3a1");
        QCOMPARE(table.moment().moves.text.footnote, "");
    }

    void takesAResultByHandAndTakesItBack()
    {
        Sitting table{rolled};
        const auto stored = [&] {
            return table.player.journal().summary(table.play.gameId()).value_or(GameSummary{});
        };
        table.play.send(StatedResult::Won);
        table.type("5d2");
        QCOMPARE(stored().result, PlayResult::Won);
        QCOMPARE(table.lastLines(), "roll 3 5 1 / 5 6");
        QCOMPARE(Play{table.player}.moment().prompt.question, "Won");
        table.press("takeResultBack");
        QCOMPARE(stored().result, PlayResult::InProgress);

        table.player.journal().stateResult(table.play.gameId(), StatedResult::GivenUp);
        QCOMPARE(table.prompt().question, "Given up");
        table.type("<5d2");
        QCOMPARE(table.lastLines(2), "roll 3 5 1 / 5 6; place g5 d2");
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
