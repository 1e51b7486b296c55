#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_table/seated_player.h"
#include "ui/board/board_view.h"
#include "ui/common/theme.h"
#include "ui/table/surface/play_surface.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QTest>

namespace skylog {
namespace {

void clickRoll(SeatedPlayer& seat, const Roll& roll)
{
    for (const Pips pips : roll.grey) {
        seat.clickDie("rollPad", {DieColour::Grey, pips});
    }
    for (const Pips pips : roll.white) {
        seat.clickDie("rollPad", {DieColour::White, pips});
    }
}

void clickEnd(SeatedPlayer& seat)
{
    const std::size_t before = seat.play().game().cursor();
    seat.click(seat.shows("endRound") ? "endRound" : "enter");
    if (seat.play().game().cursor() == before) {
        seat.click("enter");
    }
}

void clickSpawn(SeatedPlayer& seat, const Spawn& spawn)
{
    for (const ShipColour colour : shipColours) {
        for (const Column column : spawn.of(colour)) {
            seat.click(Cell{column, seat.state().mothership});
        }
    }
}

void clickEvent(SeatedPlayer& seat, const Event& event)
{
    std::visit(Overloaded{[&](const Roll& roll) { clickRoll(seat, roll); },
                          [&](const Place& place) {
                              seat.clickDie("hand", place.die);
                              seat.click(place.space);
                          },
                          [&](const Use& use) {
                              seat.click(use.room);
                              if (use.robot) {
                                  seat.click(*use.robot);
                              }
                          },
                          [&](Dig) { seat.click(seat.state().digDie.value_or(Space{})); },
                          [&](Scrap scrap) {
                              seat.click("scrap");
                              seat.click(scrap.space);
                          },
                          [&](End) { clickEnd(seat); }, [&](const Spawn& spawn) { clickSpawn(seat, spawn); },
                          [](const auto&) {}},
               event);
}

} // namespace

class WholeGameTest : public QObject {
    Q_OBJECT

private slots:
    void winsByClicksAndUndoesToTheStart_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("byTouch");
        QTest::newRow("mouse") << "won-roswell" << false;
        QTest::newRow("touch") << "won-new-york" << true;
    }

    void winsByClicksAndUndoesToTheStart()
    {
        QFETCH(QString, name);
        QFETCH(bool, byTouch);
        theme::apply(ThemeChoice::Dark);
        const Record record = loadCase(name);
        SeatedPlayer seat{Record{record.setup}};
        if (byTouch) {
            seat.useFinger();
        }
        for (const char* view : {"hand", "rollPad", "picks"}) {
            new QAbstractItemModelTester(seat.find<QAbstractItemView>(view).model(), &seat.page);
        }
        const Game expected{record};
        for (std::size_t index = 0; index < record.events.size(); ++index) {
            clickEvent(seat, record.events[index]);
            QVERIFY2(seat.state() == expected.stateAt(index + 1), qPrintable(seat.lastLines(3)));
        }
        QCOMPARE(seat.state().result, Result::Won);
        for (std::size_t left = record.events.size(); left > 0 && seat.find("undo").isEnabled(); --left) {
            seat.click("undo");
        }
        QVERIFY(seat.state() == expected.stateAt(0));
    }

    void logsAWholeRoundByFinger()
    {
        SeatedPlayer player{play("city roswell").record()};
        player.useFinger();
        player.click("wholeRound");
        for (const char* line : {"place g4 a2", "place g2 b2", "place g3 c3", "place g5 d2", "place g6 e2"}) {
            const Place place = std::get<Place>(eventFrom(line));
            player.click(place.space);
            player.clickDie("rollPad", {DieColour::Unknown, place.die.pips});
        }
        QCOMPARE(player.page.surface().board().overlay().suggestions.size(), 2U);
        player.click(Cell{Column::A, 6});
        QVERIFY(player.state().ships.occupies({Column::A, 6}));
        QVERIFY(player.page.surface().board().overlay().suggestions.empty());
        player.click("enter");
        QCOMPARE(player.lastLines(), "end");
        QCOMPARE(player.find<QAbstractItemView>("log").model()->index(1, 0).data().toString().left(11),
                 "As they lay");
    }

    void playsABattleWithAbilitiesByKeysAndClicks()
    {
        SeatedPlayer seat{play("city rio; scenario saboteur; team moss harper+").record()};
        seat.type("33344");
        seat.click("ability-moss");
        QVERIFY(seat.text("preview").contains("1"));
        seat.clickDie("hand", {DieColour::Grey, Pips{3}});
        QCOMPARE(seat.lastLines(), "raise g3 1 with moss");
        seat.type("\n4a13b13c1");
        QCOMPARE(seat.lastLines(3), "place g4 a1; place g3 b1; place g3 c1");
        QVERIFY(!seat.find("ability-moss").isEnabled());

        seat.click("ability-harper");
        seat.click(seat.state().ships.cells()[0]);
        QVERIFY(seat.lastLines().endsWith("with harper"));

        seat.type("d11e1");
        QCOMPARE(seat.state().phase(), Phase::Choice);
        seat.type("2");
        QCOMPARE(seat.lastLines(), "token 2");
        QVERIFY(seat.text("standingNote").contains("Rio de Janeiro"));
        seat.type("u");
        seat.clickRow("picks", 0);
        QVERIFY(seat.lastLines().endsWith("with rio"));

        seat.click("rulesTab");
        for (const char* name : {"Saboteur", "Rio de Janeiro", "Jackson Moss", "Clinton Harper"}) {
            QVERIFY(seat.text("specialRules").contains(name));
        }
    }
};

SKYLOG_TEST(WholeGameTest)

} // namespace skylog

#include "whole_game_test.moc"
