#include "core/journal/journal.h"
#include "tests/play/sitting.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEachChangeBeforeTellingOfIt()
    {
        Sitting table{"city roswell"};
        std::vector<std::size_t> keptWhenTold;
        connect(&table.play, &Play::positionChanged, this, [&] {
            keptWhenTold.push_back(table.player.journal().openGame(table.play.gameId())->game.cursor());
        });
        table.type("351265d2<>");
        QCOMPARE(keptWhenTold, (std::vector<std::size_t>{1, 2, 1, 2}));
    }

    void judgesAStepWholeAndUndoesItAsOne()
    {
        Sitting table{"city roswell; roll 3 5 1 / 2 6"};
        QVERIFY(table.play.take({eventFrom("place g5 d2"), eventFrom("place g3 d1")}));
        QCOMPARE(table.play.game().cursor(), 1U);
        QVERIFY2(table.prompt().advice.text.contains("d2"), "It is explained where the first die has landed");
        QVERIFY(!table.play.take({eventFrom("place g5 d2"), eventFrom("place g3 a1")}));
        table.type("<");
        QCOMPARE(table.play.game().cursor(), 1U);
        table.type(">");
        QCOMPARE(table.play.game().cursor(), 3U);
    }

    void rollsByItselfAndUndoesTheRollWithItsMove()
    {
        Sitting table{"city roswell; rolls app"};
        QCOMPARE(table.moment().state.phase(), Phase::Dice);
        QVERIFY(!table.moment().canUndo);
        const State before = table.moment().state;
        table.play.take({Place{before.hand[4], spaceAt(Column::A, 1)}});
        QCOMPARE(table.play.game().cursor(), 3U);
        const State after = table.moment().state;
        table.type("<");
        QCOMPARE(table.moment().state, before);
        table.type(">");
        QCOMPARE(table.moment().state, after);
    }

    void doesNotRollPastAnAbilityThatComesFirst()
    {
        Sitting table{"city singapore; rolls app; fix robot b2 3 ready"};
        QCOMPARE(table.moment().enter, EnterAction::Roll);
        table.type("\n");
        QCOMPARE(table.moment().state.phase(), Phase::Dice);
    }

    void undoesAnEditUntilTheNextMove()
    {
        Sitting table{"city roswell; roll 3 5 1 / 2 6; place g5 d2; place g3 a1"};
        table.play.edit(0, {});
        QCOMPARE(table.play.game().cursor(), 0U);
        table.type("<");
        QCOMPARE(table.lastLines(3), "roll 3 5 1 / 2 6; place g5 d2; place g3 a1");

        QCOMPARE(table.play.retype(1, "5d1"), "");
        table.type("1b1<");
        QCOMPARE(table.lastLines(2), "place g5 d1; place g3 a1");
    }

    void insertsTheRollThatACorrectionMadeDue()
    {
        Sitting table{"city roswell; roll 3 5 1 / 5 6; place g5 d2; place g3 a1"};
        table.play.beginMending(1, Mending::Replace);
        table.type("w5d2");
        QCOMPARE(table.play.game().conflict().value_or(Conflict{}).index, 2U);
        table.play.beginMending(2, Mending::Replace);
        table.type("3442");
        QCOMPARE(table.lastLines(3), "place w5 d2; roll 3 4 4 / 2; place g3 a1");
    }

    void reopensWhereItWasLeftWithItsSteps()
    {
        Sitting table{"city roswell; roll 3 5 1 / 5 6"};
        table.play.take({eventFrom("place g5 d2"), eventFrom("place g3 a1")});
        table.type("1b1<");
        Play again{table.player};
        QCOMPARE(again.state(), table.play.state());
        QVERIFY(again.moment().canRedo);
        typeInto(again, "<");
        QCOMPARE(again.game().cursor(), 1U);
    }
};

SKYLOG_TEST(StepsTest)

} // namespace skylog

#include "steps_test.moc"
