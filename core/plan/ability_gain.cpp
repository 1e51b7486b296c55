#include "core/plan/ability_gain.h"

#include "core/plan/lapses.h"

#include <algorithm>
#include <functional>

namespace skylog {
namespace {

/// No ability takes more steps than this, and after each only the best few are followed up.
constexpr int mostSteps = 3;
constexpr std::size_t followedUp = 3;

struct AbilityWay {
    State state;
    OrderMerit merit;
};

std::vector<AbilityWay> waysOnFrom(const Rules& rules, const std::vector<AbilityWay>& ways, Ability ability)
{
    std::vector<AbilityWay> further;
    for (const AbilityWay& way : ways) {
        for (const Event& event : rules.legalEvents(way.state)) {
            const auto* act = std::get_if<Act>(&event);
            if (act == nullptr || act->by != ability) {
                continue;
            }
            State after = way.state;
            rules.applyLegal(after, event);
            if (std::ranges::find(further, after, &AbilityWay::state) == further.end()) {
                further.push_back({after, bestMerit(rules, after)});
            }
        }
    }
    std::ranges::stable_sort(further, std::greater{}, &AbilityWay::merit);
    further.resize(std::min(further.size(), followedUp));
    return further;
}

} // namespace

std::vector<AbilityGain> abilityGains(const Rules& rules, const State& state)
{
    Abilities offered = state.phase() == Phase::Rooms ? offeredAbilities(rules, state) : Abilities{};
    std::erase(offered, Ability::Command);
    const OrderMerit plain = offered.empty() ? OrderMerit{} : bestMerit(rules, state);
    std::vector<AbilityGain> gains;
    for (const Ability ability : offered) {
        OrderMerit best = plain;
        std::vector<AbilityWay> ways{{state, plain}};
        for (int step = 0; step < mostSteps && !ways.empty(); ++step) {
            ways = waysOnFrom(rules, ways, ability);
            best = ways.empty() ? best : std::max(best, ways.front().merit);
        }
        if (best > plain) {
            gains.push_back({ability, plain, best});
        }
    }
    return gains;
}

} // namespace skylog
