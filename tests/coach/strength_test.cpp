#include "core/coach/battles.h"
#include "core/coach/search/budget.h"
#include "core/coach/simulation.h"
#include "core/record/game.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class StrengthTest : public QObject {
    Q_OBJECT

private slots:
    /// The seeds and the budget are fixed and the network counts in whole numbers, so the wins are the same
    /// on every machine. The floors leave room for new weights of equal strength.
    void winsAboveTheFloor_data()
    {
        QTest::addColumn<bool>("campaign");
        QTest::addColumn<int>("threat");
        QTest::addColumn<int>("floor");
        QTest::newRow("base game, threat 2") << false << 2 << 96;
        QTest::newRow("campaign, threat 1") << true << 1 << 87;
    }
    void winsAboveTheFloor()
    {
        QFETCH(bool, campaign);
        QFETCH(int, threat);
        QFETCH(int, floor);
        constexpr SearchBudget budget{.lines = {6, 0.6F, 1}};
        int won = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Random random{seed};
            Coach coach{campaign ? drawCampaignBattle(threat, random) : drawBaseGame(threat, random), budget,
                        shippedNetwork()};
            won += coach.playOut(coach.rules().start(), random).result == Result::Won ? 1 : 0;
        }
        qInfo("won %d of 100", won);
        QVERIFY(won >= floor);
    }

    void simulatedGamesReplayAndIgnoreTheThreads()
    {
        const auto recordsOf = [](SimulationPlan plan, int threads) {
            std::vector<Record> records(plan.games);
            plan.threads = threads;
            simulate(plan, [&records](std::size_t index, const Record& record) {
                records[index] = record;
                return true;
            });
            return records;
        };
        const Setup roswell = builtInCatalogue().setupFor("roswell").value_or(Setup{});
        for (const SimulationPlan& plan :
             {SimulationPlan{.setup = roswell, .threat = 2, .games = 30},
              SimulationPlan{.draw = Draw::Anything, .games = 3, .coach = Effort::Quick}}) {
            const std::vector<Record> records = recordsOf(plan, 1);
            QVERIFY(records == recordsOf(plan, 2));
            QVERIFY(records[0] != records[1]);
            for (const Record& record : records) {
                QVERIFY(Game{record}.state().isOver());
                QVERIFY(plan.draw == Draw::Anything || record.setup.threat() == 2);
            }
        }
    }
};

SKYLOG_TEST(StrengthTest)

} // namespace skylog

#include "strength_test.moc"
