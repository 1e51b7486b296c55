#include "tests/rules/position_text.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class DicePhaseTest : public QObject {
    Q_OBJECT

private slots:
    void r1OneWorkerInEachColumn()
    {
        const Game game = play("city roswell", "roll 1 2 4 / 5 6", "place g1 b1");
        QCOMPARE(verdictOn(game, "place g2 b2"), "column-used");
        QCOMPARE(verdictOn(game, "place g4 b3"), "column-used");
        QCOMPARE(verdictOn(game, "place g2 c2"), "legal");
        QCOMPARE(verdictOn(game, "place g3 c2"), "no-such-die");
        QCOMPARE(verdictOn(game, "end"), "wrong-phase");
    }

    void r2TheSpaceMustBeEmpty()
    {
        Game game = play("city roswell", "fix robot b2 3", "roll 1 2 4 / 5 6");
        QCOMPARE(verdictOn(game, "place g1 b2"), "space-occupied");
        playOn(game, "scrap b2");
        QCOMPARE(verdictOn(game, "place g1 b2"), "legal");
    }

    void r3OneDieMayGoAheadByItsValue()
    {
        Game game = play("city roswell", "roll 1 2 4 / 5 6");
        QCOMPARE(verdictOn(game, "place g4 e3"), "excavator-space");
        QCOMPARE(game.rules().check(game.state(), eventFrom("place g2 b3")),
                 Verdict(Refusal{Fault::DigTooFar, Rule::DigDie, spaceAt(Column::B, 3), 3, 2}));
        playOn(game, "place g2 c3");
        QCOMPARE(verdictOn(game, "place g1 d3"), "second-dig");
    }

    void r4ShipsDropByTheDieAndOneLessForAGun()
    {
        const Game game =
            play("city roswell", "fix ship e2 white", "roll 4 5 1 / 5 6", "place g4 e2", "place g5 b1");
        QCOMPARE(shipsOf(game), "a0 b4 c0 d0 e4 e6w");
    }

    void r4PassedSpacesAndStillShipsTriggerNothing()
    {
        const Game game =
            play("city roswell", "fix ship b0 to b6", "roll 4 1 1 / 5 6", "place g4 a2", "place g1 b1");
        QCOMPARE(shipsOf(game, {Column::A, Column::B}), "a4 b6");
        QCOMPARE(game.state().mothership, 0);
    }

    void r5AShipOfAnyColourHitsTheCityAndWaits()
    {
        const Game game = play("city roswell", "fix ship a0 to a15", "fix ship a16 white",
                               "fix ship a14 white", "roll 2 1 1 / 5 6", "place g2 a2");
        QCOMPARE(game.state().damage, 2);
        QCOMPARE(shipsOf(game, {Column::A}), "a16w");
        QCOMPARE(game.state().waiting(ShipColour::Purple), 1);
        QCOMPARE(game.state().waiting(ShipColour::White), 1);
    }

    void r6AnArrowPushesOnceUnlessBlocked()
    {
        // The arrow on c2 leads to a blank space, and the one on d1 to a ship.
        const Game game =
            play("city roswell", "fix ship e0 to e1", "roll 2 1 1 / 5 6", "place g1 d2", "place g2 c2");
        QCOMPARE(shipsOf(game), "a0 b0 d1 d2 e1");
        const Game ontoIcon = play("city roswell", "fix ship b0 to b12", "roll 1 1 1 / 5 6", "place g1 b2");
        QCOMPARE(shipsOf(ontoIcon, {Column::B, Column::C}), "c0 c13");
    }

    void r6AnIconLowersTheMothershipWithoutItsAction()
    {
        const Game game = play("city roswell", "roll 3 1 1 / 5 6", "place g3 a2");
        QCOMPARE(game.state().mothership, 1);
        QCOMPARE(shipsOf(game), "a3 b1 c1 d1 e1");
        QCOMPARE(game.state().waiting(ShipColour::White), 0);
    }

    void r6TwoIconsLowerItTwice()
    {
        const Game game = play("city roswell", "fix ship a2 white", "roll 3 1 1 / 5 6", "place g3 a2");
        QCOMPARE(game.state().mothership, 2);
    }

    void r7AWhiteDieRerollsTheRest()
    {
        Game game = play("city roswell", "roll 1 2 4 / 5 6", "place w5 c2");
        QCOMPARE(lastEffect<RerollDue>(game).grey, 3);
        QCOMPARE(verdictOn(game, "place g1 a1"), "wrong-phase");
        QCOMPARE(verdictOn(game, "roll 1 1 1 / 1 1"), "bad-roll");
        playOn(game, "roll 1 1 1 / 1; place g1 a1; place g1 b1; place g1 d1; place w1 e1");
        QCOMPARE(game.state().phase(), Phase::Rooms);
    }

    void unloggedRollsNeedOnlyValues()
    {
        Game game = play("city roswell", "rolls unlogged", "place 1 a1", "place w1 b1", "place w1 c1");
        QCOMPARE(verdictOn(game, "roll 1 1 /"), "wrong-phase");
        QCOMPARE(verdictOn(game, "place w1 d1"), "no-such-die");
        playOn(game, "place 6 d2; place 6 e2; use d2");
        QCOMPARE(game.state().energy, 7);
    }

    void washingtonSetsAWhiteSixInEachFirstRoll()
    {
        Game game = play("city washington");
        QCOMPARE(verdictOn(game, "roll 6 6 6 / 5 5"), "bad-roll");
        playOn(game, "roll 1 1 1 / 6 1");
        QCOMPARE(verdictOn(game, "set g1"), "no-ability");
        playOn(game, "place w1 a1");
        QCOMPARE(verdictOn(game, "roll 1 1 1 / 2"), "legal");
    }

    void damagedWashingtonSetsOneDieBeforePlacing()
    {
        Game game = play("city washington damaged");
        QCOMPARE(verdictOn(game, "set g1"), "wrong-phase");
        playOn(game, "roll 1 2 3 / 4 5");
        QCOMPARE(verdictOn(game, "set g4"), "no-such-die");
        playOn(game, "set w4");
        QCOMPARE(verdictOn(game, "place w6 a1"), "legal");
        QCOMPARE(verdictOn(game, "set g1"), "no-ability");
        game.undo();
        playOn(game, "place g1 a1");
        QCOMPARE(verdictOn(game, "set g2"), "no-ability");
    }
};

SKYLOG_TEST(DicePhaseTest)

} // namespace skylog

#include "dice_phase_test.moc"
