#include "core/coach/training/trainer.h"

#include "core/coach/battles.h"
#include "core/coach/training/curriculum.h"
#include "core/coach/training/self_play.h"
#include "core/coach/training/study.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

namespace skylog {
namespace {

constexpr std::size_t timesEachExampleIsSeen = 3;
constexpr int gamesBetweenSnapshots = 50;
constexpr double firstRate = 7e-4;
constexpr double lastRate = 1e-5;
constexpr double firstLambda = 0.72;
constexpr double lastLambda = 0.55;
/// Before it can win, the network learns from getting far. That reward fades over so many games.
constexpr double gamesToHalveConsolation = 10'000;
constexpr double firstConsolation = 0.7;
constexpr double lastConsolation = 0.03;

/// Where the threads that play meet the one that learns.
class PracticeHall {
public:
    explicit PracticeHall(const Network& start) : curriculum_(start.gamesTrained) {}

    void publish(Network network, Rewards rewards)
    {
        auto shared = std::make_shared<const Network>(std::move(network));
        const std::scoped_lock lock{mutex_};
        network_.swap(shared);
        rewards_ = rewards;
    }

    void playOne(Random& random)
    {
        std::unique_lock lock{mutex_};
        const Curriculum::Lesson lesson = curriculum_.next(random);
        const std::shared_ptr<const Network> network = network_;
        const Rewards rewards = rewards_;
        lock.unlock();
        const Rules rules{lesson.setup};
        PracticeGame game =
            practise(rules, Curriculum::startOf(rules, lesson.headStart, random), *network, rewards, random);
        const std::size_t family = indexOf(familyOf(lesson.setup).value_or(Family::Custom));
        lock.lock();
        curriculum_.record(lesson, game.won);
        if (lesson.headStart == 0) {
            ++report_.families[family].games;
            report_.families[family].won += game.won ? 1 : 0;
        }
        finished_.push_back(std::move(game));
    }

    std::vector<PracticeGame> takeGames()
    {
        const std::scoped_lock lock{mutex_};
        return std::exchange(finished_, {});
    }

    TrainingReport takeReport()
    {
        const std::scoped_lock lock{mutex_};
        return std::exchange(report_, {});
    }

    /// Others wait while the learner is behind, or their games would pile up.
    bool isCrowded()
    {
        const std::scoped_lock lock{mutex_};
        return finished_.size() > gamesBetweenSnapshots;
    }

private:
    std::mutex mutex_;
    Curriculum curriculum_;
    std::shared_ptr<const Network> network_;
    Rewards rewards_;
    std::vector<PracticeGame> finished_;
    TrainingReport report_;
};

/// Threads that play in the hall for as long as it lives.
class Players {
public:
    Players(PracticeHall& hall, int count, Random& random)
    {
        for (int index = 0; index < count; ++index) {
            threads_.emplace_back([this, &hall, seed = random.next()] { play(hall, Random{seed}); });
        }
    }
    Players(const Players&) = delete;
    Players(Players&&) = delete;
    Players& operator=(const Players&) = delete;
    Players& operator=(Players&&) = delete;
    ~Players()
    {
        stopping_ = true;
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

private:
    void play(PracticeHall& hall, Random random) const
    {
        while (!stopping_) {
            if (hall.isCrowded()) {
                std::this_thread::sleep_for(std::chrono::milliseconds{5});
            } else {
                hall.playOne(random);
            }
        }
    }

    std::atomic<bool> stopping_ = false;
    std::vector<std::thread> threads_;
};

} // namespace

Network train(const Network& start, const TrainingPlan& plan, const Checkpoint& checkpoint)
{
    int games = start.gamesTrained;
    const auto scheduled = [&](double first, double last) {
        return std::lerp(first, last, std::min(1.0, static_cast<double>(games) / plan.games));
    };
    const auto rewards = [&] {
        return Rewards{scheduled(firstLambda, lastLambda),
                       lastConsolation + (firstConsolation * std::exp2(-games / gamesToHalveConsolation))};
    };
    Random random{Random{plan.seed}.next() + static_cast<std::uint64_t>(games)};
    Study study{start, timesEachExampleIsSeen};
    PracticeHall hall{start};
    hall.publish(start, rewards());
    const Players players{hall, plan.threads - 1, random};

    while (games < plan.games) {
        hall.playOne(random);
        for (PracticeGame& game : hall.takeGames()) {
            study.add(std::move(game.examples), static_cast<float>(scheduled(firstRate, lastRate)), random);
            if (++games % gamesBetweenSnapshots == 0) {
                hall.publish(study.network(games), rewards());
            }
            if (games % plan.checkpointEvery != 0) {
                continue;
            }
            TrainingReport report = hall.takeReport();
            report.meanSquaredError = study.recentError();
            if (!checkpoint(study.network(games), report)) {
                return study.network(games);
            }
        }
    }
    return study.network(games);
}

} // namespace skylog
