#include "tests/rules/position_text.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class FixesTest : public QObject {
    Q_OBJECT

private slots:
    void refusesWhatTheTableCannotShow_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"fix energy 8",         "fix energy -1",      "fix damage 8",     "fix research 17",
              "fix mothership 13",    "fix round 0",        "fix excavator a2", "fix ship a5 purple",
              "fix ship a5 orange",   "fix ship a17 white", "fix ship a5 none", "fix ship a0 to b0",
              "fix waiting white 5",  "fix robot a5 3",     "fix die a2 none",  "fix die a2 to b2",
              "fix hand 1 1 1 1 / 1", "fix phase over",     "fix token 1 city", "fix spent moss",
              "fix spent roswell"}) {
            QTest::newRow(line) << line;
        }
    }

    void refusesWhatTheTableCannotShow()
    {
        QFETCH(const QString, line);
        QCOMPARE(verdictOn(play("city roswell"), line.toStdString()), "bad-fix");
    }

    void theMothershipTakesItsShipsAlong()
    {
        const Game game = play("city roswell", "fix ship a0 to a2", "fix ship b0 to b5", "fix mothership 3");
        QCOMPARE(shipsOf(game), "b5 c3 d3 e3");
        QCOMPARE(game.state().waiting(ShipColour::Purple), 1);
        QCOMPARE(game.state().whiteSupply(), 4);
    }

    void workersMoveBetweenHandAndBase()
    {
        Game game = play("city roswell", "roll 1 2 3 / 4 5", "fix worker b2 g2");
        QCOMPARE(shipsOf(game), "a0 b0 c0 d0 e0");
        QCOMPARE(verdictOn(game, "place g2 a1"), "no-such-die");
        playOn(game, "fix die b2 to c3");
        QCOMPARE(game.state().digDie, spaceAt(Column::C, 3));
        playOn(game, "fix die c3 none");
        QCOMPARE(verdictOn(game, "place g2 d3"), "legal");
    }

    void aHalfPlayedGameCanBeJoined()
    {
        Game game =
            play("city roswell", "fix round 4", "fix mothership 3", "fix excavator a4", "fix worker a3 w4",
                 "fix worker b2 g5", "fix worker c1 g1", "fix hand 2 / 6", "place g2 d3", "place w6 e1");
        QCOMPARE(game.state().phase(), Phase::Rooms);
        playOn(game, "use a3");
        QCOMPARE(game.state().energy, 6);
    }
};

SKYLOG_TEST(FixesTest)

} // namespace skylog

#include "fixes_test.moc"
