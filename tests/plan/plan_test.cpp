#include "core/content/catalogue.h"
#include "core/plan/lapses.h"
#include "core/plan/room_order.h"
#include "core/record/chance.h"
#include "core/record/record_text.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

#include <algorithm>

namespace skylog {
namespace {

constexpr auto firstRound =
    "city roswell; rolls unlogged; place 5 d2; place 6 e2; place 4 b2; place 2 a1; place 3 c3";
constexpr auto onlyGuns = "place 1 a1; place 1 b1; place 1 c1; place 1 d1; place 1 e1";

QString linesOf(const Events& events)
{
    QStringList lines;
    for (const Event& step : events) {
        lines.append(QString::fromStdString(writeEvent(step)));
    }
    return lines.join("; ");
}

QString orderIn(const Game& game)
{
    return linesOf(proposeOrder(game.rules(), game.state()));
}

/// Tries every order with no shortcut, to check the search against.
int mostResearch(const Rules& rules, const State& state)
{
    int most = state.research;
    for (const Event& step : rules.legalEvents(state)) {
        const auto* use = std::get_if<Use>(&step);
        if (std::holds_alternative<Dig>(step) || (use != nullptr && !use->robot && !use->steps)) {
            State next = state;
            rules.applyLegal(next, step);
            most = std::max(most, mostResearch(rules, next));
        }
    }
    return most;
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void spendsEnergyBeforeTheRoomThatWouldOverflowIt()
    {
        QCOMPARE(orderIn(play(firstRound)), "use b2; use d2; dig");
    }

    void gainsEnergyFirstWhenNothingElseCanBePaid()
    {
        const Game game = play(firstRound, "fix energy 0");
        QVERIFY(orderIn(game).startsWith("use d2; "));
        QCOMPARE(proposeOrder(game.rules(), game.state()).size(), 3U);
    }

    void prefersResearchToDigging() { QCOMPARE(orderIn(play(firstRound, "skip d2")), "use b2"); }

    void digsWhenResearchWouldGoNowhere()
    {
        // A 2 cannot pay for the first space, which costs 3.
        QCOMPARE(orderIn(play("city roswell; rolls unlogged",
                              "place 2 b2; place 3 c3; place 1 a1; place 1 d1; place 1 e1")),
                 "dig");
    }

    void stopsAtAWin()
    {
        Game game{loadCase("won-roswell")};
        game.undo();
        QCOMPARE(orderIn(game), "use c4");
    }

    void buildsARobotLastAndLeavesItsSpaceOpen()
    {
        const Game game = play("city new-york; rolls unlogged",
                               "place 4 a2; place 1 b1; place 1 c1; place 1 d1; place 2 e3");
        QCOMPARE(orderIn(game), "dig; use a2");
        QVERIFY(couldBuildRobot(game.rules(), game.state(), eventFrom("use a2")));
        QVERIFY(!couldBuildRobot(game.rules(), game.state(), eventFrom("dig")));
    }

    void sharesOutACommandRoom()
    {
        // The command room's 1 lifts research from 2 to 3, which is what Moscow's own space costs.
        const Game game =
            play("city moscow; rolls unlogged", "place 2 b1; place 2 c2; place 1 a1; place 1 d1; place 1 e1");
        Game after = game;
        for (const Event& step : proposeOrder(game.rules(), game.state())) {
            QVERIFY(!after.play(step));
        }
        QCOMPARE(after.state().research, 1);
    }

    void findsNothingUnusedWhereNoRoomWouldAchieveAnything()
    {
        const auto unusedIn = [](const Game& game) {
            return linesOf(unusedRooms(game.rules(), game.state()));
        };
        QCOMPARE(unusedIn(play("city roswell; rolls unlogged", onlyGuns)), "");
        QCOMPARE(unusedIn(play(firstRound, "use b2; use d2")), "dig");
        QCOMPARE(unusedIn(play(firstRound, "use d2; dig; fix energy 1")), "");
        QCOMPARE(unusedIn(play(firstRound, "use b2; skip c3; fix energy 7")), "");
    }

    void reachesTheMostResearchOfAnyOrder()
    {
        Random random{7};
        Events scratch;
        int compared = 0;
        for (int games = 0; games < 60; ++games) {
            const Rules rules{*builtInCatalogue().setupFor(games % 2 == 0 ? "roswell" : "washington")};
            for (State state = rules.start(); !state.isOver();) {
                if (state.phase() == Phase::Rooms && !state.thisRound.roomsBegun) {
                    State end = state;
                    for (const Event& step : proposeOrder(rules, state)) {
                        QVERIFY(!rules.apply(end, step));
                    }
                    QCOMPARE(end.research, mostResearch(rules, state));
                    compared += end.research > state.research ? 1 : 0;
                }
                rules.applyLegal(state, drawRandomMove(rules, state, random, scratch));
            }
        }
        QVERIFY(compared > 5);
    }

    void remindsOfWashingtonsSixOnlyBeforeTheFirstDie()
    {
        Game game = play("city washington damaged", "roll 3 5 1 / 2 4");
        QCOMPARE(lapsingAbilities(game.rules(), game.state()), Abilities{Ability::Washington});
        playOn(game, "place g1 a1");
        QCOMPARE(lapsingAbilities(game.rules(), game.state()), Abilities{});
    }

    void doesNotRemindOfACharacterWhoCanWait()
    {
        const Game game = play("city roswell; team moss", "roll 3 5 1 / 2 4");
        QCOMPARE(offeredAbilities(game.rules(), game.state()), Abilities{Ability::Moss});
        QCOMPARE(lapsingAbilities(game.rules(), game.state()), Abilities{});
    }
};

SKYLOG_TEST(PlanTest)

} // namespace skylog

#include "plan_test.moc"
