#include "tests/rules/position_text.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class MothershipPhaseTest : public QObject {
    Q_OBJECT

private slots:
    void r15ItCarriesItsDropPointsAndSweepsTheNextRow()
    {
        const Game game = roundEnd("roswell", "fix mothership 3; fix ship a3 to b4; end");
        QCOMPARE(lastEffect<ShipLeft>(game).departure, Departure::Swept);
        QCOMPARE(shipsOf(game), "a4 b4 c4 d4 e4");
        QCOMPARE(game.state().round, 2);
    }

    void houseRuleSweepsTheDropPoints()
    {
        const Game game = roundEnd("roswell; house sweep-drop-points", "fix mothership 3; end");
        QCOMPARE(lastEffect<ShipLeft>(game).to, ShipPlace::Mothership);
        QCOMPARE(lastEffect<ShipSpawned>(game).cell, (Cell{Column::A, 4}));
    }

    void r16ActionsStopAtTheirLimits()
    {
        QCOMPARE(spelt(roundEnd("roswell", "fix mothership 1; fix excavator d3; end").state().excavator),
                 "e3");
        QCOMPARE(roundEnd("roswell", "fix mothership 6; fix research 3; end").state().research, 2);
        QCOMPARE(roundEnd("roswell", "fix mothership 6; end").state().research, 0);
        QCOMPARE(roundEnd("roswell; sky 1b 2a 3a 4a", "fix mothership 3; end").state().damage, 1);
        const Game white = roundEnd("roswell; sky 1b 2a 3a 4a", "fix mothership 1; fix waiting white 3; end");
        QCOMPARE(white.state().waiting(ShipColour::White), 4);
    }

    void r17AnEmptyColumnComesFirstAndThenTheFarthestShip()
    {
        const Game game = roundEnd("roswell", "fix ship a0 none; fix ship b0 to b4; fix ship c0 to c9; end");
        QCOMPARE(shipsOf(game), "a1 b4 c1w c9 d1 e1");
        QCOMPARE(verdictOn(game, "spawn purple a white c"), "legal");
        QCOMPARE(verdictOn(game, "spawn purple c white a"), "bad-spawn");
    }

    void r17ThePlayerBreaksTies()
    {
        Game game = roundEnd("roswell", "fix ship b0 to b4; fix ship c0 to c4; fix ship d0 to d3; end");
        QCOMPARE(game.rules().legalEvents(game.state()),
                 (Events{eventFrom("spawn white b"), eventFrom("spawn white c")}));
        QCOMPARE(verdictOn(game, "spawn white d"), "bad-spawn");
        QCOMPARE(verdictOn(game, "spawn white b b"), "bad-spawn");
        QCOMPARE(game.state().round, 1);
        playOn(game, "spawn white c");
        QCOMPARE(game.state().round, 2);
        QCOMPARE(verdictOn(game, "spawn white c"), "wrong-phase");
    }

    void r17ATieThatChangesNothingIsNotAsked()
    {
        const Game game = roundEnd("roswell", "fix mothership 3; fix ship a3 none; fix ship b3 none; end");
        QCOMPARE(game.state().phase(), Phase::Roll);
    }

    void r18TheTopSpaceWinsAtOnce()
    {
        const Game game = roundEnd(
            "roswell", "fix research 15; fix excavator e6; fix worker c4 g6; fix worker d4 g5; use c4");
        QCOMPARE(game.state().result, Result::Won);
        QCOMPARE(verdictOn(game, "end"), "game-over");
    }

    void r19DamageOrTheSkullLoses()
    {
        QCOMPARE(play("city roswell", "fix damage 6").state().result, Result::None);
        QCOMPARE(play("city roswell", "fix damage 7").state().result, Result::LostDamage);
        QCOMPARE(play("city new-york", "fix damage 6").state().result, Result::LostDamage);
        QCOMPARE(roundEnd("roswell", "fix mothership 11; end").state().result, Result::LostMothership);
        const Game byIcon = play("city roswell", "fix mothership 11", "roll 1 1 1 / 1 1", "place g1 a2");
        QCOMPARE(byIcon.state().result, Result::LostMothership);
    }

    void r19ALossBeatsAWinAndDamageBeatsTheSkull()
    {
        const char* hitThenIcon = "fix mothership 11; fix ship a16 white; roll 1 1 1 / 1 1; place g1 a2";
        QCOMPARE(play("city roswell; fix damage 6", hitThenIcon).state().result, Result::LostDamage);
        QCOMPARE(play("city roswell damaged; fix research 15", hitThenIcon).state().result,
                 Result::LostMothership);
    }

    void r20DamagedRoswellTurnsItsFirstDamageIntoResearch()
    {
        Game game = play("city roswell damaged", "fix damage 1", "fix ship a16 white", "fix ship b16 white",
                         "roll 1 1 1 / 1 1");
        QCOMPARE(game.state().research, 0);
        playOn(game, "place g1 a2");
        QCOMPARE(game.state().research, 1);
        playOn(game, "place g1 b2");
        QCOMPARE(game.state().research, 1);
        QCOMPARE(game.state().damage, 3);
    }

private:
    static Game roundEnd(const std::string& city, const char* lines)
    {
        return play("city " + city, "fix phase rooms", lines);
    }
};

SKYLOG_TEST(MothershipPhaseTest)

} // namespace skylog

#include "mothership_phase_test.moc"
