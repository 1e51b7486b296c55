#include "core/coach/training/self_play.h"

#include "core/coach/search/budget.h"

#include <cmath>
#include <ranges>

namespace skylog {
namespace {

constexpr double explorationInLogOdds = 0.04;
constexpr double shareOfLineKept = 0.4;
constexpr double shareOfSideLinesKept = 0.06;

double uniformShare(Random& random)
{
    constexpr std::size_t steps = 1U << 24U;
    return (static_cast<double>(random.below(steps)) + 0.5) / steps;
}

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
          reader_(rules),
          inputMap_(rules),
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
            const double surprise = rewards_.lambda * (later - turn.chosen);
            for (std::size_t index = turn.begin; index < turn.end; ++index) {
                float& target = examples_[index].target;
                target = static_cast<float>(std::clamp(target + surprise, 0.0, 1.0));
            }
            later = turn.best + surprise;
        }
        return {state.result == Result::Won, std::move(examples_)};
    }

private:
    /// One search, and the examples whose targets wait for what follows it.
    struct Turn {
        std::size_t begin = 0;
        std::size_t end = 0;
        double best = 0;
        double chosen = 0;
    };

    State playLine(State state)
    {
        const std::size_t begin = examples_.size();
        search_.run(state, trainingBeam);
        // Until there is something to decide, these positions all take the value of the next search.
        while (search_.endings().front().from < 0) {
            keep(state, 0);
            rules_.applyLegal(state, drawChance(rules_, state, random_));
            if (state.isOver()) {
                break;
            }
            search_.run(state, trainingBeam);
        }
        if (state.isOver()) {
            settle(begin, finalScore(state));
            return state;
        }
        const double best = worthOf(search_.endings().front());
        settle(begin, best);
        const BeamSearch::Branch& ending = awaitsChance(state) ? search_.endings().front() : explore();
        const double chosen = worthOf(ending);
        for (int index = ending.from; index >= 0;) {
            const BeamSearch::Node& node = search_.nodes()[static_cast<std::size_t>(index)];
            if (uniformShare(random_) < shareOfLineKept) {
                keep(node.state, index == 0 ? best : chosen);
            }
            index = node.branch.from;
        }
        turns_.push_back({begin, examples_.size(), best, chosen});
        keepSideLines();
        return search_.outcomeOf(ending);
    }

    /// A position that looks better than it is crowds the beam, and is never played; so it learns from its
    /// moves.
    void keepSideLines()
    {
        for (const BeamSearch::Node& node : search_.nodes().subspan(1)) {
            if (node.bestChild > -certainty && uniformShare(random_) < shareOfSideLinesKept) {
                keep(node.state, std::clamp(chanceOf(node.bestChild), 0.002, 0.995));
            }
        }
    }

    const BeamSearch::Branch& explore()
    {
        const BeamSearch::Branch* pick = nullptr;
        double highest = 0;
        for (const BeamSearch::Branch& ending : search_.endings()) {
            const double noisy =
                ending.value - (explorationInLogOdds * std::log(-std::log(uniformShare(random_))));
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

    void keep(const State& state, double target)
    {
        scratch_.clear();
        reader_.read(state, facts_);
        const std::span<std::uint16_t> facts = facts_.all();
        std::ranges::sort(facts);
        for (const std::uint16_t fact : std::span{facts.begin(), std::ranges::unique(facts).begin()}) {
            inputMap_.append(fact, scratch_);
        }
        examples_.push_back({scratch_, stageOf(state), static_cast<float>(target)});
    }

    void settle(std::size_t begin, double target)
    {
        for (Example& example : std::span{examples_}.subspan(begin)) {
            example.target = static_cast<float>(target);
        }
    }

    Evaluator evaluator_;
    BeamSearch search_;
    FactReader reader_;
    InputMap inputMap_;
    const Rules& rules_;
    Rewards rewards_;
    Random& random_;
    FactList facts_;
    Inputs scratch_;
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
