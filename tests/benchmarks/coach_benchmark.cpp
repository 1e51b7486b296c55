#include "core/coach/battles.h"
#include "core/coach/review/review.h"
#include "core/record/game.h"
#include "tests/support/runner.h"

#include <QTest>

#include <algorithm>
#include <ctime>

namespace skylog {
namespace {

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Hard games, since the coach thinks longest when the result is open.
std::vector<Record> gamesToJudge()
{
    QFETCH_GLOBAL(bool, campaign);
    std::vector<Record> records;
    for (std::size_t index = 0; index < (campaign ? 6U : 2U); ++index) {
        Random random = randomForGame(1, index);
        Record& record = records.emplace_back();
        record.setup = campaign ? drawCampaignBattle(3, random) : drawBaseGame(maxThreat, random);
        Coach coach{record.setup, Effort::Quick};
        coach.playOut(coach.rules().start(), random, &record.events);
    }
    return records;
}

} // namespace

/// Times are CPU time, summed over the cores that the coach uses.
class CoachBenchmark : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("campaign");
        QTest::newRow("base") << false;
        QTest::newRow("campaign") << true;
    }

    /// A fresh coach is asked at every move, as the window does.
    void hints()
    {
        std::vector<double> times;
        double positions = 0;
        const std::vector<Record> records = gamesToJudge();
        const double began = cpuSeconds();
        for (const Record& record : records) {
            const Game game{record};
            for (std::size_t count = 0; count < game.reach(); ++count) {
                const double asked = cpuSeconds();
                Coach coach{record.setup, Rating{}};
                if (!coach.advise(game.stateAt(count)).moves.empty()) {
                    times.push_back(1e3 * (cpuSeconds() - asked));
                }
                positions += static_cast<double>(coach.positionsEvaluated());
            }
        }
        std::ranges::sort(times);
        qInfo("%zu hints: median %.1f ms, slowest %.1f ms; %.2f million positions a CPU second", times.size(),
              times[times.size() / 2], times.back(), positions / (cpuSeconds() - began) / 1e6);
    }

    void reviews()
    {
        std::vector<double> times;
        for (const Record& record : gamesToJudge()) {
            const double asked = cpuSeconds();
            QVERIFY(reviewGame(record));
            times.push_back(cpuSeconds() - asked);
        }
        std::ranges::sort(times);
        qInfo("%zu reviews: median %.2f s, slowest %.2f s", times.size(), times[times.size() / 2],
              times.back());
    }
};

SKYLOG_TEST(CoachBenchmark)

} // namespace skylog

#include "coach_benchmark.moc"
