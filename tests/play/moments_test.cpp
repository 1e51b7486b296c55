#include "core/journal/journal.h"
#include "tests/play/sitting.h"
#include "tests/support/runner.h"

#include <QSignalSpy>
#include <QTest>

#include <algorithm>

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

    void terseTellsOnlyWhatIsEasyToMiss()
    {
        Sitting table{"city roswell; rolls unlogged"};
        table.play.setOptions({.terse = true});
        table.type("5d2");
        QCOMPARE(table.moves(), "");
        table.type("3b1");
        QCOMPARE(table.moves(), "Ship in column b: down 2, then left along the arrow.");
        table.type("6e21a23c3\n");
        QCOMPARE(table.moves(), "");
        table.type("\n");
        QVERIFY2(table.moves().startsWith("Mothership: down 1 row") && !table.moves().contains("Take back"),
                 qPrintable(table.moves()));
    }

    void saysWhatAnAbilityDoesAndWouldAdd()
    {
        Sitting table{"city roswell; team moss; fix phase rooms; fix worker b2 g3"};
        QCOMPARE(table.moment().abilities.at(0).label, "Jackson Moss\n+1 to two dice");
        QVERIFY(!sentencesOf(table.play.preview().text.lines).contains("Moss"));
        table.play.setOptions({.abilityAdvice = true});
        QCOMPARE(table.play.preview().text.lines.at(0).text, "With Jackson Moss: research +1.");
    }

    void aProposalShowsARoomAsACommandRoomWillLeaveIt()
    {
        Sitting table{"city seoul; fix excavator a4; fix energy 5; fix phase rooms; fix worker c3 g2; fix "
                      "worker e1 g2"};
        const auto lab = std::ranges::find(table.prompt().picks, "e1", &PickRow::keys);
        QCOMPARE(lab->text, "Research room. Value 2: dice 4, room −2.");
    }

    void theFarViewListsWhatTheBoardWouldShowAndAsksForNoClick()
    {
        Sitting table{"city roswell; team moss; roll 3 5 1 / 2 6"};
        table.play.setOptions({.farView = true, .rounds = RoundEntry::Either});
        QCOMPARE(table.moment().watch, (QStringList{"Mothership next: 1 white ship · 12 rows to the skull",
                                                    "Jackson Moss: +1 to two dice"}));
        for (const char key : std::string{"5d2u\x1bxr"}) {
            table.type({&key, 1});
            QVERIFY2(!table.prompt().advice.text.contains("click", Qt::CaseInsensitive),
                     qPrintable(table.prompt().advice.text));
        }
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
