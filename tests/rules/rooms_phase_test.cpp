#include "tests/rules/position_text.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class RoomsPhaseTest : public QObject {
    Q_OBJECT

private slots:
    void r8AValueIsDicePlusModifierButNeverNegative()
    {
        Game game = rooms("roswell", "fix worker d2 g1; fix worker e2 g1; use d2");
        QCOMPARE(lastEffect<RoomResolved>(game).value, (RoomValue{2, -3}));
        QCOMPARE(game.state().energy, 2);
        QVERIFY(game.state().base.workers().empty());
    }

    void r8ARoomNeedsAllItsDiceAndItsCost()
    {
        Game game = rooms("roswell", "fix worker d2 g6; fix worker b2 g3; fix energy 1");
        QCOMPARE(verdictOn(game, "use e2"), "room-incomplete");
        QCOMPARE(verdictOn(game, "use b2"), "not-enough-energy");
        QCOMPARE(verdictOn(game, "use a2"), "no-such-die");
        playOn(game, "skip b2");
        QCOMPARE(game.state().energy, 1);
        QCOMPARE(verdictOn(game, "skip b2"), "no-such-die");
    }

    void r9EnergyStopsAtTheMaximum()
    {
        const Game game = rooms("roswell", "fix worker d2 g6; fix worker e2 g5; use e2");
        QCOMPARE(game.state().energy, 7);
        QCOMPARE(lastEffect<EnergyChanged>(game).wasted, 3);
    }

    void r10ResearchPaysSpaceBySpaceAndMayStopShort()
    {
        // The track begins 3, 1, 3.
        Game game = rooms("roswell", "fix worker b2 g6; use b2");
        QCOMPARE(game.state().research, 2);
        QCOMPARE(lastEffect<ResearchMoved>(game).wasted, 2);
        game.undo();
        playOn(game, "use b2 steps 1");
        QCOMPARE(game.state().research, 1);
    }

    void r10TwoRoomsNeverAddUp()
    {
        const Game game = rooms(
            "roswell", "fix excavator a3; fix energy 3; fix worker b2 g2; fix worker d3 g3; use b2; use d3");
        QCOMPARE(game.state().research, 0);
    }

    void r10ACitysOwnSpaceComesFirst()
    {
        QCOMPARE(play("city new-york").rules().board().researchTrack().front().cost, 2);
        QCOMPARE(play("city new-york damaged").rules().board().researchTrack().front().cost, 3);
        QCOMPARE(play("city new-york").rules().board().researchTop(), 17);
        QCOMPARE(play("city roswell").rules().board().researchTop(), 16);
    }

    void r11FightersShootUpToTheirValue()
    {
        const Game game = rooms(
            "roswell", "fix ship a0 to a4; fix ship b7 white; fix ship e0 to e4; fix worker a2 g4; use a2");
        QCOMPARE(shipsOf(game), "b0 c0 d0 e4");
        QCOMPARE(game.state().waiting(ShipColour::Purple), 1);
        QCOMPARE(game.state().whiteSupply(), 4);
    }

    void r11ADropPointIsSafe()
    {
        const Game game = rooms("roswell", "fix mothership 4; fix worker a2 g6; use a2");
        QCOMPARE(shipsOf(game), "a4 b4 c4 d4 e4");
    }

    void r12ADigCostsOneAndItsRoomDoesNothing()
    {
        Game game = rooms("roswell", "fix worker a3 g6; fix worker c1 g2");
        QCOMPARE(verdictOn(game, "use a3"), "not-excavated");
        QCOMPARE(verdictOn(game, "use c1"), "no-effect");
        playOn(game, "dig");
        QCOMPARE(spelt(game.state().excavator), "a3");
        QCOMPARE(game.state().energy, 1);
        QCOMPARE(verdictOn(game, "dig"), "no-such-die");
        QCOMPARE(verdictOn(rooms("roswell", "fix worker a3 g6; fix energy 0"), "dig"), "not-enough-energy");
    }

    void r13ARobotShowsTheRoomsValue()
    {
        const Game game = rooms("new-york", "fix worker a2 g5; use a2 robot a2");
        QCOMPARE(lastEffect<RobotBuilt>(game).value, 4);
        QCOMPARE(verdictOn(rooms("new-york", "fix worker a2 g1"), "use a2 robot b2"), "no-robot");
        QCOMPARE(verdictOn(rooms("new-york", "fix worker a2 g5"), "use a2 robot e2"), "not-excavated");
    }

    void r13ARobotShowsAtMostSix()
    {
        const Game game = rooms("new-york damaged", "fix excavator e6; fix robot e5 6; use e5 robot a1");
        QCOMPARE(lastEffect<RoomResolved>(game).value.total(), 7);
        QCOMPARE(lastEffect<RobotBuilt>(game).value, 6);
    }

    void r13ASpentRobotFreesItsDieAndItsSpace()
    {
        QCOMPARE(verdictOn(rooms("new-york", "fix robot a2 2"), "use a2 robot b2"), "no-robot");
        QCOMPARE(verdictOn(rooms("new-york", "fix robot a2 1"), "use a2 robot a2"), "legal");
        QCOMPARE(verdictOn(rooms("new-york damaged", "fix robot a2 2"), "use a2 robot a2"), "space-occupied");
    }

    void r14ARobotWorksOnceARoundAndWearsOut()
    {
        Game game = rooms("washington", "fix energy 0; fix robot b2 2; use b2");
        QCOMPARE(game.state().energy, 1);
        QCOMPARE(verdictOn(game, "use b2"), "robot-exhausted");
        playOn(game, "end; fix phase rooms; use b2");
        QCOMPARE(lastEffect<RobotRemoved>(game).fate, RobotFate::UsedUp);
    }

    void r14ARobotLeavesItsColumnOpenAndMovesNoShip()
    {
        const Game game = play("city roswell", "fix robot b2 4", "roll 1 1 1 / 1 1", "place g1 b1");
        QCOMPARE(shipsOf(game, {Column::B}), "b0");
    }

    void r14TheExcavatorBuriesRobots()
    {
        const Game game =
            rooms("roswell", "fix excavator a3; fix mothership 1; fix robot c3 4; fix robot d3 4; end");
        QCOMPARE(spelt(game.state().excavator), "c3");
        QCOMPARE(game.state().base.robots(), SpaceSet{spaceAt(Column::D, 3)});
    }

    void newYorkAddsOneForEachRobot()
    {
        const Game game = rooms("new-york damaged", "fix energy 0; fix robot c2 2; fix robot d2 3; use c2");
        QCOMPARE(lastEffect<RoomResolved>(game).value, (RoomValue{5, 0, 2}));
        QCOMPARE(game.state().energy, 7);
    }

    void houseRuleBuildsARobotFromTheDiceAlone()
    {
        const Game game = rooms("new-york; house robot-die-value", "fix worker a2 g1; use a2 robot b2");
        QCOMPARE(lastEffect<RobotBuilt>(game).value, 1);
    }

private:
    static Game rooms(const std::string& city, const char* lines)
    {
        return play("city " + city, "fix phase rooms", lines);
    }
};

SKYLOG_TEST(RoomsPhaseTest)

} // namespace skylog

#include "rooms_phase_test.moc"
