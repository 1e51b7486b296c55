#include "core/teach/goal.h"

#include "core/record/chance.h"
#include "core/record/notation.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>
#include <sstream>
#include <string>
#include <utility>

namespace skylog::teach {
namespace {

constexpr std::array<std::pair<std::string_view, Measure>, 16> measureNames{{
    {"energy", Measure::Energy},
    {"damage", Measure::Damage},
    {"research", Measure::Research},
    {"mothership", Measure::Mothership},
    {"excavator", Measure::Excavator},
    {"round", Measure::Round},
    {"hand", Measure::Hand},
    {"workers", Measure::Workers},
    {"robots", Measure::Robots},
    {"dig-die", Measure::DigDie},
    {"roll-due", Measure::RollDue},
    {"won", Measure::Won},
    {"survived", Measure::Survived},
    {"shot-down", Measure::ShotDown},
    {"arrows", Measure::Arrows},
    {"teleports", Measure::Teleports},
}};

constexpr std::array<std::pair<std::string_view, Comparison>, 3> comparisonNames{
    {{">=", Comparison::AtLeast}, {"<=", Comparison::AtMost}, {"==", Comparison::Exactly}}};

template <typename Value, std::size_t Count>
std::optional<Value> named(const std::array<std::pair<std::string_view, Value>, Count>& names,
                           std::string_view word)
{
    const auto found = std::ranges::find(names, word, &std::pair<std::string_view, Value>::first);
    return found == names.end() ? std::nullopt : std::optional{found->second};
}

int pipsOn(const State& state, SpaceSet spaces)
{
    int sum = 0;
    for (const Space space : spaces) {
        sum += state.base.at(space).pips;
    }
    return sum;
}

int measured(const Condition& condition, const Standing& standing, int startRound)
{
    const State& state = standing.state;
    switch (condition.measure) {
    case Measure::Energy: return state.energy;
    case Measure::Damage: return state.damage;
    case Measure::Research: return state.research;
    case Measure::Mothership: return state.mothership;
    case Measure::Excavator: return static_cast<int>(state.excavator);
    case Measure::Round: return state.round;
    case Measure::Hand: return state.hand.size();
    case Measure::Workers: return pipsOn(state, state.base.workers() & condition.spaces);
    case Measure::Robots: return pipsOn(state, state.base.robots() & condition.spaces);
    case Measure::DigDie: return state.digDie ? 1 : 0;
    case Measure::RollDue: return state.phase() == Phase::Roll ? 1 : 0;
    case Measure::Won: return state.result == Result::Won ? 1 : 0;
    case Measure::Survived: return state.result == Result::Won || state.round > startRound ? 1 : 0;
    case Measure::ShotDown: return standing.tally.shotDown;
    case Measure::Arrows: return standing.tally.arrows;
    case Measure::Teleports: return standing.tally.teleports;
    }
    return 0;
}

bool holds(const Condition& condition, int value)
{
    if (condition.comparison == Comparison::Exactly) {
        return value == condition.amount;
    }
    return condition.comparison == Comparison::AtLeast ? value >= condition.amount
                                                       : value <= condition.amount;
}

bool needsEffects(const Condition& condition)
{
    return condition.measure == Measure::ShotDown || condition.measure == Measure::Arrows ||
           condition.measure == Measure::Teleports;
}

void addTo(Tally& tally, const Effect& effect)
{
    if (const auto* left = effect.as<ShipLeft>(); left != nullptr && left->departure == Departure::ShotDown) {
        ++tally.shotDown;
    }
    if (const auto* moved = effect.as<ShipMoved>()) {
        if (moved->motion == Motion::Arrow) {
            ++tally.arrows;
        } else if (moved->motion == Motion::Teleport) {
            ++tally.teleports;
        }
    }
}

std::optional<SpaceSet> spacesNamed(std::string_view word, const Rules& rules)
{
    if (const auto space = read<Space>(word)) {
        return SpaceSet{*space};
    }
    if (const auto type = read<RoomType>(word)) {
        return rules.board().spacesOf(*type);
    }
    return std::nullopt;
}

} // namespace

std::optional<Condition> readCondition(std::string_view text, const Rules& rules, const State& start)
{
    std::istringstream stream{std::string{text}};
    const std::vector<std::string> words{std::istream_iterator<std::string>{stream}, {}};
    if (words.size() != 3 && words.size() != 4) {
        return std::nullopt;
    }
    const auto measure = named(measureNames, words.front());
    const auto comparison = named(comparisonNames, words[words.size() - 2]);
    const auto spaces = words.size() == 4 ? spacesNamed(words[1], rules) : allSpaces;

    const bool relative = words.back().starts_with('+');
    const std::string_view digits = std::string_view{words.back()}.substr(relative ? 1 : 0);
    int amount = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), amount);
    if (!measure || !comparison || !spaces || error != std::errc{} || end != digits.data() + digits.size()) {
        return std::nullopt;
    }
    Condition condition{*measure, *comparison, amount, *spaces};
    if (relative) {
        condition.amount += measured(condition, Standing{start}, start.round);
    }
    return condition;
}

Goal Goal::win(const State& start)
{
    return {{Condition{Measure::Won}}, Horizon::Rooms, start.round};
}

Goal Goal::survive(const State& start)
{
    return {{Condition{Measure::Survived}}, Horizon::Round, start.round};
}

bool Goal::isReached(const Standing& standing) const
{
    const bool lost = standing.state.isOver() && standing.state.result != Result::Won;
    return standing.tally.moved && !lost && std::ranges::all_of(conditions, [&](const Condition& condition) {
               return holds(condition, measured(condition, standing, round));
           });
}

bool Goal::isOpen(const Standing& standing) const
{
    if (!standing.tally.moved) {
        return true;
    }
    const State& state = standing.state;
    if (state.isOver() || state.round != round || awaitsChance(state)) {
        return false;
    }
    switch (horizon) {
    case Horizon::Move: return false;
    case Horizon::Dice: return state.step < Step::Rooms;
    case Horizon::Rooms: return state.step <= Step::Rooms;
    case Horizon::Round: break;
    }
    return true;
}

Standing Goal::after(const Rules& rules, Standing standing, const Event& event) const
{
    Effects effects;
    rules.applyLegal(standing.state, event,
                     std::ranges::any_of(conditions, needsEffects) ? &effects : nullptr);
    for (const Effect& effect : effects) {
        addTo(standing.tally, effect);
    }
    standing.tally.moved = true;
    return standing;
}

} // namespace skylog::teach
