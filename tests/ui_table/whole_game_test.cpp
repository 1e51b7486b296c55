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

void clickRoll(SeatedPlayer& player, const Roll& roll)
{
    for (const Pips pips : roll.grey) {
        player.clickDie("rollPad", {DieColour::Grey, pips});
    }
    for (const Pips pips : roll.white) {
        player.clickDie("rollPad", {DieColour::White, pips});
    }
}

void clickEnd(SeatedPlayer& player)
{
    const std::size_t before = player.controller().game().cursor();
    player.click(player.find("endRound").isVisible() ? "endRound" : "enter");
    if (player.controller().game().cursor() == before) {
        player.click("enter");
    }
}

void clickSpawn(SeatedPlayer& player, const Spawn& spawn)
{
    for (const ShipColour colour : shipColours) {
        for (const Column column : spawn.of(colour)) {
            player.click(Cell{column, player.state().mothership});
        }
    }
}

void clickEvent(SeatedPlayer& player, const Event& event)
{
    std::visit(Overloaded{[&](const Roll& roll) { clickRoll(player, roll); },
                          [&](const Place& place) {
                              player.clickDie("hand", place.die);
                              player.click(place.space);
                          },
                          [&](const Use& use) {
                              player.click(use.room);
                              if (use.robot) {
                                  player.click(*use.robot);
                              }
                          },
                          [&](Dig) { player.click(player.state().digDie.value_or(Space{})); },
                          [&](Scrap scrap) {
                              player.click("scrap");
                              player.click(scrap.space);
                          },
                          [&](End) { clickEnd(player); },
                          [&](const Spawn& spawn) { clickSpawn(player, spawn); }, [](const auto&) {}},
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
        SeatedPlayer player{unplayed(record)};
        for (const std::string& round : keysByRound(record)) {
            player.type(round);
        }
        QCOMPARE(player.state().result, Result::Won);
        QVERIFY(player.state() == Game{record}.state());
        QVERIFY(player.session.journal().openGame(player.controller().gameId())->game.state() ==
                player.state());
        QVERIFY(player.find("newGame").isVisible());
        QVERIFY(!player.find("tryAgain").isVisible());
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
        SeatedPlayer player{unplayed(record)};
        if (byTouch) {
            player.useFinger();
        }
        for (const char* view : {"hand", "rollPad", "picks"}) {
            new QAbstractItemModelTester(player.find<QAbstractItemView>(view).model(), &player.page);
        }
        const Game expected{record};
        for (std::size_t index = 0; index < record.events.size(); ++index) {
            clickEvent(player, record.events[index]);
            QVERIFY2(player.state() == expected.stateAt(index + 1), qPrintable(player.lastLines(3)));
        }
        QCOMPARE(player.state().result, Result::Won);
        for (std::size_t left = record.events.size(); left > 0 && player.find("undo").isEnabled(); --left) {
            player.click("undo");
        }
        QVERIFY(player.state() == expected.stateAt(0));
    }

    void costsFewKeys()
    {
        QVERIFY(medianKeys(true) <= 30);
        QVERIFY(medianKeys(false) <= 20);
    }

    void playsABattleWithAbilitiesByKeysAndClicks()
    {
        SeatedPlayer player{play("city rio; scenario saboteur; team moss harper+").record()};
        player.type("33344");
        player.click("ability-moss");
        QVERIFY(player.text("preview").contains("1"));
        player.clickDie("hand", {DieColour::Grey, Pips{3}});
        QCOMPARE(player.lastLines(), "raise g3 1 with moss");
        player.type("\n4a13b13c1");
        QCOMPARE(player.lastLines(3), "place g4 a1; place g3 b1; place g3 c1");
        QVERIFY(!player.find("ability-moss").isEnabled());

        player.click("ability-harper");
        player.click(player.state().ships.cells()[0]);
        QVERIFY(player.lastLines().endsWith("with harper"));

        player.type("d11e1");
        QCOMPARE(player.state().phase(), Phase::Choice);
        player.type("2");
        QCOMPARE(player.lastLines(), "token 2");
        QVERIFY(player.text("standingNote").contains("Rio de Janeiro"));
        player.type("u");
        player.clickRow("picks", 0);
        QVERIFY(player.lastLines().endsWith("with rio"));

        player.click("rulesTab");
        for (const char* name : {"Saboteur", "Rio de Janeiro", "Jackson Moss", "Clinton Harper"}) {
            QVERIFY(player.text("specialRules").contains(name));
        }
    }
};

SKYLOG_TEST(WholeGameTest)

} // namespace skylog

#include "whole_game_test.moc"
