#include "core/content/catalogue.h"
#include "core/journal/journal.h"
#include "core/record/record_text.h"
#include "tests/play/sitting.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

#include <algorithm>

namespace skylog {

class CutLinesTest : public QObject {
    Q_OBJECT

    static Event anotherMove(const Game& game)
    {
        Events legal = game.rules().legalEvents(game.state());
        std::erase(legal, game.record().events.at(game.cursor()));
        return legal.at(0);
    }

    static bool holds(const GameLog& log, const Events& events)
    {
        const auto begins = [&](const Events& way) {
            return std::ranges::mismatch(events, way).in1 == events.end();
        };
        return begins(log.game().record().events) ||
               std::ranges::any_of(log.margins().cuts, begins, &CutLines::events);
    }

private slots:
    void undoBringsThemBackAfterARestart()
    {
        const Record won = loadCase("won-roswell");
        Sitting table{won};
        table.play.seek(1);
        table.play.take({anotherMove(table.play.game())});
        QCOMPARE(table.play.log().forks(), (std::vector<Fork>{{1, won.events.size() - 1}}));
        QVERIFY(table.prompt().note.contains("Undo brings them back"));

        Play restarted{table.player};
        typeInto(restarted, "<");
        QCOMPARE(restarted.game().cursor(), 1U);
        QCOMPARE(restarted.game().record().events, won.events);
        QCOMPARE(restarted.log().forks(), (std::vector<Fork>{{1, 1}}));
    }

    void undoingPastAnOldSlipKeepsTheGameForRedo()
    {
        Sitting table{"city roswell; roll 3 5 1 / 2 6"};
        table.type("5d1<5d23a11b1<<<>>>");
        QCOMPARE(table.lastLines(3), "place g5 d2; place g3 a1; place g1 b1");
        table.play.bringBack(0);
        QCOMPARE(table.lastLines(), "place g5 d1");
        table.play.forgetCut(0);
        QCOMPARE(table.play.log().forks().size(), 0U);
        table.type("<");
        QCOMPARE(table.play.log().forks(), (std::vector<Fork>{{1, 3}}));
    }

    void repeatingAMoveCutsNothing()
    {
        Sitting table{"city roswell; roll 3 5 1 / 2 6"};
        table.type("5d23a1<<5d2>");
        QCOMPARE(table.lastLines(), "place g3 a1");
        QCOMPARE(table.play.log().forks().size(), 0U);
    }

    void anAnswerAtAConflictReplacesItsLineAndTheRestReplays()
    {
        const Record won = loadCase("won-roswell");
        const Game game{won};
        std::size_t tie = 0;
        while (game.stateAt(tie).phase() != Phase::Spawn) {
            ++tie;
        }
        Record broken = won;
        broken.events[tie] = eventFrom("spawn purple a b c d e");
        Sitting table{broken};
        QCOMPARE(table.play.game().cursor(), tie);
        table.play.take({won.events[tie]});
        QCOMPARE(table.play.game().played().events, won.events);
    }

    void anAnswerAtAConflictGoesInBeforeItOrCutsItOff()
    {
        Sitting table{"city roswell; roll 3 5 1 / 5 6; place g5 d2; place g3 a1; place g1 b1"};
        table.play.retype(1, "w5d2");
        table.type("3162");
        QCOMPARE(table.lastLines(3), "roll 3 1 6 / 2; place g3 a1; place g1 b1");
        table.type("<4442");
        QCOMPARE(table.lastLines(), "roll 4 4 4 / 2");
        table.type("<");
        QCOMPARE(writeEvent(table.play.game().record().events.back()), "place g1 b1");
    }

    void theAppRollsTheSameAgain()
    {
        Sitting table{"city roswell; rolls app"};
        const Die white = table.moment().state.hand[4];
        table.play.take({Place{white, spaceAt(Column::A, 1)}});
        const Hand rerolled = table.moment().state.hand;
        for (const Column column : {Column::A, Column::B, Column::C}) {
            Play restarted{table.player};
            typeInto(restarted, "<");
            restarted.take({Place{white, spaceAt(column, 1)}});
            QCOMPARE(restarted.state().hand, rerolled);
        }
    }

    void aHintStaysWithItsMove()
    {
        Sitting table{"city roswell; team harper+; roll 3 5 1 / 2 6; place g5 d2"};
        table.play.noteHint();
        table.type("3a1<3b11c1");
        table.play.beginMending(2, Mending::InsertBefore);
        table.take("shoot d5 with harper");
        QCOMPARE(Play{table.player}.log().margins().hinted, EventIndexes{3});
    }

    void refusesTheLineThatCouldNotBeReadBack()
    {
        Record record = play("city roswell").record();
        record.events.assign(maxRecordEvents - 1, eventFrom("fix energy 3"));
        Sitting table{record};
        table.type("351265d2");
        QVERIFY(table.prompt().advice.text.contains("lines at most"));
        QCOMPARE(table.lastLines(), "roll 3 5 1 / 2 6");
        QCOMPARE(table.player.journal().openGame(table.play.gameId())->game.cursor(), maxRecordEvents);
    }

    void noLineIsLostWhateverIsUndoneOrBroughtBack()
    {
        Random random{5};
        Events scratch;
        for (int games = 0; games < 20; ++games) {
            GameLog log{Game{Record{drawAnySetup(builtInCatalogue(), random)}}, {}};
            std::vector<Events> seen;
            for (int turn = 0; turn < 100; ++turn) {
                const Game& game = log.game();
                const std::size_t act = game.state().isOver() ? 0 : random.below(10);
                if (act < 2 && log.canUndo()) {
                    log.undo();
                } else if (act == 2) {
                    log.seek(random.below(game.reach() + 1));
                } else if (act == 3 && !log.forks().empty()) {
                    log.bringBack(random.below(log.forks().size()));
                } else {
                    log.add({game.rules(),
                             game.state(),
                             {drawRandomMove(game.rules(), game.state(), random, scratch)}});
                }
                seen.push_back(log.game().record().events);
            }
            QCOMPARE(readMargins(writeMargins(log.margins())), log.margins());
            QVERIFY(std::ranges::all_of(seen, [&](const Events& events) { return holds(log, events); }));
        }
    }
};

SKYLOG_TEST(CutLinesTest)

} // namespace skylog

#include "cut_lines_test.moc"
