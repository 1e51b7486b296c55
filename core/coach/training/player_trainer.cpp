#include "core/coach/training/player_trainer.h"

#include "core/coach/search/sensible_moves.h"
#include "core/coach/training/self_play.h"
#include "core/coach/training/study.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace skylog {
namespace {

constexpr double shareOfPositionsKept = 0.5;
constexpr double shareOfRoundsBranched = 0.6;

/// One game of a simulated player, as examples. Their targets are TD(lambda), with a step for each event.
class Observation {
public:
    Observation(const Rules& rules, const Style& style, double strength, const Network& network,
                Random& random)
        : rules_(rules),
          random_(random),
          strength_(strength),
          player_(rules, style, random.next()),
          evaluator_(rules, network),
          writer_(rules)
    {
        evaluator_.setStrength(strength);
    }

    PracticeGame watch()
    {
        const std::vector<State> game = playOn(rules_.start(), false);
        learnFrom(game, 0.88);
        for (auto round = game.begin(); round != game.end();) {
            const auto next = std::find_if(
                round, game.end(), [round](const State& state) { return state.round != round->round; });
            if (random_.share() < shareOfRoundsBranched) {
                branchFrom(random_.pick(std::span{round, next}));
            }
            round = next;
        }
        return {game.back().result == Result::Won, std::move(examples_)};
    }

private:
    std::vector<State> playOn(State state, bool oneRound)
    {
        std::vector<State> states{state};
        while (!oneRound || state.round == states.front().round) {
            const std::optional<Event> event = player_.next(state, random_);
            if (!event) {
                break;
            }
            rules_.applyLegal(state, *event);
            states.push_back(state);
        }
        return states;
    }

    /// A hint also weighs moves that the player would not make: those that look best, and any other.
    void branchFrom(const State& state)
    {
        if (state.isOver() || awaitsChance(state)) {
            return;
        }
        sensibleMoves(rules_, state, false, moves_);
        const double blur = random_.below(3) == 0 ? 20 : 0.8;
        State chosen = state;
        double highest = -2 * certainty;
        for (const Event& move : moves_) {
            State after = state;
            rules_.applyLegal(after, move);
            if (const double value = evaluator_.evaluate(after) + (blur * random_.share()); value > highest) {
                highest = value;
                chosen = after;
            }
        }
        const std::vector<State> branch = playOn(chosen, true);
        learnFrom(branch, 0.75, true);
    }

    void learnFrom(std::span<const State> states, double lambda, bool keepFirst = false)
    {
        const auto valueOf = [this](const State& state) {
            return std::clamp(chanceOf(evaluator_.evaluate(state)), 0.0005, 0.9995);
        };
        double later = valueOf(states.back());
        for (const State& state : states.first(states.size() - 1) | std::views::reverse) {
            if ((keepFirst && &state == &states.front()) || random_.share() < shareOfPositionsKept) {
                examples_.push_back(writer_.write(state, later, strength_));
            }
            later = std::lerp(valueOf(state), later, lambda);
        }
    }

    const Rules& rules_;
    Random& random_;
    double strength_;
    SimulatedPlayer player_;
    Evaluator evaluator_;
    ExampleWriter writer_;
    Events moves_;
    std::vector<Example> examples_;
};

} // namespace

Network playerNetworkFrom(Network coach)
{
    for (Head& head : coach.heads) {
        head.output.bias -= 2 * narrowScale;
        head.outputByStrength.bias = 3 * narrowScale / 2;
    }
    coach.calibrations = {};
    coach.gamesTrained = 0;
    return coach;
}

Network trainOnPlayers(const Network& start, Population& population, const TrainingPlan& plan,
                       const Checkpoint& checkpoint)
{
    constexpr double openingRate = 4e-4;
    constexpr double closingRate = 5e-6;
    constexpr int gamesOnOneNetwork = 100;
    Random random{~plan.seed};
    Study study{start, 2};
    Network network = start;
    TrainingReport report;
    for (int games = 1; games <= plan.games; ++games) {
        const Population::Match match = population.draw(random);
        const Rules rules{match.setup};
        PracticeGame game = Observation{rules, population.styleOf(match.player),
                                        population.strengthOf(match.player, match.family), network, random}
                                .watch();
        population.record(match, game.won);
        ++report.families[indexOf(match.family)].games;
        report.families[indexOf(match.family)].won += game.won ? 1 : 0;
        const double left = 1 - (static_cast<double>(games) / plan.games);
        study.add(std::move(game.examples),
                  static_cast<float>(closingRate + (openingRate * left * std::sqrt(left))), random);
        if (games % gamesOnOneNetwork == 0 || games == plan.games) {
            network = study.network(games);
        }
        if (games % plan.checkpointEvery == 0) {
            report.meanSquaredError = study.recentError();
            if (!checkpoint(network, std::exchange(report, {}))) {
                break;
            }
        }
    }
    return network;
}

} // namespace skylog
