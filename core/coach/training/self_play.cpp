#include "core/coach/training/self_play.h"

#include "core/coach/evaluation/evaluator.h"
#include "core/coach/search/budget.h"

#include <cmath>
#include <ranges>

namespace skylog {
namespace {

constexpr double explorationInLogOdds = 0.04;
constexpr double shareOfLineKept = 0.3;
constexpr double shareOfSideLinesKept = 0.045;

/// Nearly 1 for a win and 0 for a loss. The rest tells positions apart where every game ends the same way.
double scoreOf(const Rules& rules, const State& state, double consolation)
{
    if (state.result == Result::Won) {
        return 1 - (0.03 / (rules.board().skullRow() - state.mothership));
    }
    double paid = 0;
    double cost = 0;
    int passed = 0;
    for (const ResearchSpace space : rules.board().researchTrack()) {
        cost += space.cost + 1;
        paid += passed++ < state.research ? space.cost + 1 : 0;
    }
    const double progress = (0.7 * paid / cost) + (0.3 * static_cast<int>(state.excavator) / spaceCount);
    return consolation * progress * progress;
}

class Practice {
public:
    Practice(const Rules& rules, const Network& network, Rewards rewards, Random& random)
        : evaluator_(rules, network),
          search_(evaluator_),
          writer_(rules),
          rules_(rules),
          rewards_(rewards),
          random_(random)
    {
    }

    PracticeGame play(State state)
    {
        while (!state.isOver()) {
            state = playLine(state);
        }
        double later = finalScore(state);
        for (const Turn& turn : turns_ | std::views::reverse) {
            later = std::lerp(turn.worth, later, rewards_.lambda);
            for (Example& example : std::span{examples_}.subspan(turn.begin, turn.end - turn.begin)) {
                example.target = static_cast<float>(later);
            }
        }
        return {state.result == Result::Won, std::move(examples_)};
    }

private:
    /// One search: the worth of the line played, and the positions that awaited the roll before it.
    struct Turn {
        std::size_t begin = 0;
        std::size_t end = 0;
        double worth = 0;
    };

    State playLine(State state)
    {
        const std::size_t begin = examples_.size();
        search_.run(state, trainingBeam);
        while (!state.isOver() && search_.endings().front().from < 0) {
            keep(state, 0);
            rules_.applyLegal(state, drawChance(rules_, state, random_));
            search_.run(state, trainingBeam);
        }
        const BeamSearch::Branch& ending = awaitsChance(state) ? search_.endings().front() : explore();
        turns_.push_back({begin, examples_.size(), worthOf(ending)});
        keepLine(ending);
        keepSideLines();
        return search_.outcomeOf(ending);
    }

    /// Positions between rolls only guide the search, so they learn its result, which is free of luck.
    void keepLine(const BeamSearch::Branch& ending)
    {
        for (int index = ending.from; index >= 0;) {
            const BeamSearch::Node& node = search_.nodes()[static_cast<std::size_t>(index)];
            if (random_.share() < shareOfLineKept) {
                keep(node.state, turns_.back().worth);
            }
            index = node.branch.from;
        }
    }

    /// A position that looks better than it is crowds the beam, and is never played; so it learns from its
    /// moves.
    void keepSideLines()
    {
        for (const BeamSearch::Node& node : search_.nodes().subspan(1)) {
            if (node.bestChild > -certainty && random_.share() < shareOfSideLinesKept) {
                keep(node.state, std::clamp(chanceOf(node.bestChild), 0.002, 0.995));
            }
        }
    }

    const BeamSearch::Branch& explore()
    {
        const BeamSearch::Branch* pick = nullptr;
        double highest = 0;
        for (const BeamSearch::Branch& ending : search_.endings()) {
            const double noisy = ending.value - (explorationInLogOdds * std::log(-std::log(random_.share())));
            if (pick == nullptr || noisy > highest) {
                pick = &ending;
                highest = noisy;
            }
        }
        return *pick;
    }

    double finalScore(const State& state) const { return scoreOf(rules_, state, rewards_.consolation); }

    double worthOf(const BeamSearch::Branch& ending) const
    {
        const bool over = std::abs(ending.value) > certainty / 2;
        return over ? finalScore(search_.outcomeOf(ending)) : chanceOf(ending.value);
    }

    void keep(const State& state, double target) { examples_.push_back(writer_.write(state, target)); }

    Evaluator evaluator_;
    BeamSearch search_;
    ExampleWriter writer_;
    const Rules& rules_;
    Rewards rewards_;
    Random& random_;
    std::vector<Example> examples_;
    std::vector<Turn> turns_;
};

} // namespace

PracticeGame practise(const Rules& rules, const State& start, const Network& network, Rewards rewards,
                      Random& random)
{
    return Practice{rules, network, rewards, random}.play(start);
}

} // namespace skylog
