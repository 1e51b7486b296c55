#include "core/coach/battles.h"
#include "core/coach/evaluation/evaluator.h"
#include "core/record/game.h"
#include "tests/coach/positions.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class EvaluationTest : public QObject {
    Q_OBJECT

private slots:
    void updatedSumsEqualFreshOnesOnEveryKernel()
    {
        Random random{3};
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Game game{randomGame(drawAnySetup(builtInCatalogue(), random), seed, 200)};
            Evaluator running{game.rules(), shippedNetwork()};
            for (std::size_t count = 0; count <= game.reach(); ++count) {
                const float updated = running.evaluate(game.stateAt(count));
                if (count % 7 == 0) {
                    Evaluator fresh{game.rules(), shippedNetwork(), portableKernels()};
                    QVERIFY(updated == fresh.evaluate(game.stateAt(count)));
                }
            }
        }
    }

    void weightsSurviveWritingAndReading()
    {
        const std::string bytes = writeNetwork(shippedNetwork());
        QVERIFY(bytes.size() + writeNetwork(shippedPlayerNetwork()).size() < 8'000'000);
        const std::optional<Network> read = readNetwork(bytes);
        QVERIFY(read);
        QVERIFY(writeNetwork(*read) == bytes);
    }

    void theFirstReleasesWeightsAreStillRead()
    {
        constexpr std::size_t releasedSize = 2'171'489;
        std::string bytes = "skylog-weights 1\n";
        bytes.resize(releasedSize);
        bytes[releasedSize - 2] = 7;
        const Network read = readNetwork(bytes).value_or(Network{});
        QCOMPARE(read.rows.size(), inputCount());
        QCOMPARE(read.rows[firstReleaseInputCount() - 1].units.back(), 7);
    }

    void otherBytesAreNoWeights()
    {
        const std::string bytes = writeNetwork(shippedNetwork());
        QVERIFY(!readNetwork(""));
        QVERIFY(!readNetwork(bytes.substr(0, bytes.size() - 1)));
        QVERIFY(!readNetwork(bytes + "x"));
        QVERIFY(!readNetwork("x" + bytes.substr(1)));
        Network overflowing = shippedNetwork();
        overflowing.heads[0].weights[0] = 30'000;
        QVERIFY(!readNetwork(writeNetwork(overflowing)));
    }

    void campaignBattlesHaveTheirProperTeams()
    {
        Random random{5};
        for (int draw = 0; draw < 200; ++draw) {
            const Setup setup = drawCampaignBattle(1, random);
            const int chapter = infoOf(setup.scenario).chapter;
            QCOMPARE(setup.threat(), 1);
            QCOMPARE(setup.damaged, chapter == 4);
            QCOMPARE(std::ranges::count(setup.team, true, &TeamMember::promoted), chapter - 1);
            QCOMPARE(std::ranges::count(setup.team, false, &TeamMember::promoted), chapter == 4 ? 0 : 1);
            QVERIFY(familyOf(setup) == Family::Campaign);
        }
    }
};

SKYLOG_TEST(EvaluationTest)

} // namespace skylog

#include "evaluation_test.moc"
