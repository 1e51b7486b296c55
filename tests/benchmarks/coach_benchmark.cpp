#include "core/coach/review.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QElapsedTimer>
#include <QTest>

#include <algorithm>
#include <ctime>

namespace skylog {
namespace {

/// Other work on the machine matters little to it.
double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace

class CoachBenchmark : public QObject {
    Q_OBJECT

private slots:
    /// A fresh coach is asked at every move of a game, as the window does.
    void hints()
    {
        const Game game{loadCase("won-roswell-threat-4")};
        std::vector<double> times;
        double positions = 0;
        double seconds = 0;
        for (std::size_t count = 0; count < game.reach(); ++count) {
            const double began = cpuSeconds();
            Coach coach{game.record().setup};
            if (!coach.advise(game.stateAt(count)).moves.empty()) {
                times.push_back(cpuSeconds() - began);
                seconds += times.back();
                positions += static_cast<double>(coach.positionsEvaluated());
            }
        }
        std::ranges::sort(times);
        qInfo("%zu hints: median %.1f ms, slowest %.1f ms; %.2f million positions a second", times.size(),
              times[times.size() / 2] * 1e3, times.back() * 1e3, positions / seconds / 1e6);
    }

    void review()
    {
        const Record record = loadCase("won-roswell-threat-4");
        QElapsedTimer clock;
        clock.start();
        const double began = cpuSeconds();
        QVERIFY(reviewGame(record));
        qInfo("%zu events: %.2f s of CPU, %lld ms by the clock", record.events.size(), cpuSeconds() - began,
              clock.elapsed());
    }
};

SKYLOG_TEST(CoachBenchmark)

} // namespace skylog

#include "coach_benchmark.moc"
