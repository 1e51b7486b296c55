#include "core/coach/simulation.h"

#include "core/coach/battles.h"
#include "core/coach/parallel.h"
#include "core/coach/search/budget.h"

#include <algorithm>
#include <mutex>

namespace skylog {
namespace {

void countGame(WinCount& count, bool won)
{
    ++count.games;
    count.won += won ? 1 : 0;
}

class Simulation {
public:
    Simulation(const SimulationPlan& plan, const RecordSink& sink)
        : plan_(plan), sink_(sink), tickets_(plan.games)
    {
        if (plan.draw == Draw::HarderTiles) {
            for (Setup& sky : everySkyOf(plan.setup, plan.threat)) {
                skies_.emplace_back(std::move(sky));
            }
        }
    }

    SimulationResult run()
    {
        onThreads(plan_.threads, [this] {
            Events scratch;
            for (std::size_t index = 0; tickets_.take(index);) {
                Random random = randomForGame(plan_.seed, index);
                if (plan_.draw == Draw::HarderTiles) {
                    play(index, random.pick(skies_), random, scratch);
                } else {
                    const bool any = plan_.draw == Draw::Anything;
                    const Rules rules{any ? drawAnySetup(builtInCatalogue(), random)
                                          : drawCampaignBattle(plan_.threat, random)};
                    play(index, rules, random, scratch);
                }
            }
        });
        return result_;
    }

private:
    void play(std::size_t index, const Rules& rules, Random& random, Events& scratch)
    {
        Events events;
        if (plan_.coach) {
            playByCoach(rules, *plan_.coach, random, events);
        } else if (plan_.style) {
            playInStyle(rules, *plan_.style, random, events);
        } else {
            playAtRandom(rules, random, scratch, events);
        }
        if (sink_) {
            const std::scoped_lock lock{mutex_};
            if (!sink_(index, {rules.setup(), std::move(events)})) {
                tickets_.cancel();
            }
        }
    }

    void playAtRandom(const Rules& rules, Random& random, Events& scratch, Events& events)
    {
        const bool keepEvents = static_cast<bool>(sink_);
        State state = rules.start();
        std::int64_t count = 0;
        for (; !state.isOver(); ++count) {
            const Event event = drawRandomMove(rules, state, random, scratch);
            rules.applyLegal(state, event);
            if (keepEvents) {
                events.push_back(event);
            }
        }
        const std::scoped_lock lock{mutex_};
        countGame(result_.all, state.result == Result::Won);
        result_.events += count;
    }

    void playInStyle(const Rules& rules, const Style& style, Random& random, Events& events)
    {
        const State end =
            SimulatedPlayer{rules, style, random.next()}.playOut(rules.start(), random, &events);
        const std::scoped_lock lock{mutex_};
        countGame(result_.all, end.result == Result::Won);
        result_.events += std::ssize(events);
    }

    void playByCoach(const Rules& rules, Effort effort, Random& random, Events& events)
    {
        Coach coach{rules.setup(), budgetFor(effort),
                    plan_.network != nullptr ? *plan_.network : shippedNetwork()};
        ForecastGame game;
        game.won = coach.playOut(rules.start(), random, &events, &game.forecasts).result == Result::Won;
        const std::scoped_lock lock{mutex_};
        countGame(result_.all, game.won);
        countGame(result_.byCity[rules.setup().city.id], game.won);
        if (rules.setup().scenario != Ability::None) {
            countGame(result_.byScenario[rules.setup().scenario], game.won);
        }
        result_.events += std::ssize(events);
        result_.positions += static_cast<std::int64_t>(coach.positionsEvaluated());
        if (coach.isCalibrated()) {
            addToTenths(game, result_.tenths);
        }
    }

    const SimulationPlan& plan_;
    const RecordSink& sink_;
    Tickets tickets_;
    std::vector<Rules> skies_; ///< So that no game has to build its own.
    std::mutex mutex_;
    SimulationResult result_;
};

} // namespace

SimulationResult simulate(const SimulationPlan& plan, const RecordSink& sink)
{
    return Simulation{plan, sink}.run();
}

} // namespace skylog
