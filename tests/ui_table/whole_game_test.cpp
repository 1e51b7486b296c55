#include "core/journal/journal.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_table/seated_player.h"
#include "tests/ui_table/typist.h"
#include "ui/common/theme.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QTest>

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr std::array wonCases{"won-roswell", "won-roswell-threat-4", "won-new-york", "won-washington"};

std::size_t medianKeys(bool logsRolls)
{
    std::vector<std::size_t> counts;
    for (const char* name : wonCases) {
        for (const std::string& round :
             keysByRound(logsRolls ? loadCase(name) : withoutRolls(loadCase(name)))) {
            counts.push_back(round.size());
        }
    }
    std::ranges::sort(counts);
    qInfo("%zu rounds: %zu to %zu keys, median %zu", counts.size(), counts.front(), counts.back(),
          counts[counts.size() / 2]);
    return counts[counts.size() / 2];
}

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
    const std::size_t before = seat.controller().game().cursor();
    seat.click(seat.find("endRound").isVisible() ? "endRound" : "enter");
    if (seat.controller().game().cursor() == before) {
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
    void winsByKeys_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("logsRolls");
        QTest::newRow("roswell") << "won-roswell" << true;
        QTest::newRow("washington") << "won-washington" << true;
        QTest::newRow("new york, placements only") << "won-new-york" << false;
    }

    void winsByKeys()
    {
        QFETCH(QString, name);
        QFETCH(bool, logsRolls);
        const Record record = logsRolls ? loadCase(name) : withoutRolls(loadCase(name));
        SeatedPlayer seat{unplayed(record)};
        for (const std::string& round : keysByRound(record)) {
            seat.type(round);
        }
        QCOMPARE(seat.state().result, Result::Won);
        QVERIFY(seat.state() == Game{record}.state());
        QVERIFY(seat.player.journal().openGame(seat.controller().gameId())->game.state() == seat.state());
        QVERIFY(seat.find("newGame").isVisible());
        QVERIFY(!seat.find("tryAgain").isVisible());
    }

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
        SeatedPlayer seat{unplayed(record)};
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

    void costsFewKeys()
    {
        QVERIFY(medianKeys(true) <= 30);
        QVERIFY(medianKeys(false) <= 20);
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
