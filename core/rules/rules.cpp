#include "core/rules/rules.h"

#include "core/rules/acts.h"
#include "core/rules/fixes/fixes.h"
#include "core/rules/phases/dice_phase.h"
#include "core/rules/phases/flow.h"
#include "core/rules/phases/mothership_phase.h"
#include "core/rules/phases/room_group.h"
#include "core/rules/phases/room_use.h"
#include "core/rules/phases/rooms_phase.h"
#include "core/rules/phases/spawning.h"

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

bool hasCommandRoom(const BaseTile& tile)
{
    return std::ranges::any_of(tile.rows, [](const auto& row) {
        return std::ranges::any_of(
            row, [](const BaseMark& mark) { return mark.effects.contains(RoomType::Command); });
    });
}

std::vector<ActiveAbility> abilitiesOf(const Setup& setup)
{
    std::vector<ActiveAbility> abilities;
    const auto add = [&abilities](Ability ability, bool strong, int teamIndex) {
        if (ability != Ability::None) {
            abilities.push_back({ability, strong, teamIndex, &hooksOf(ability)});
        }
    };
    add(setup.scenario, false, -1);
    add(setup.city.ability, setup.damaged, -1);
    for (int index = 0; index < std::min(maxTeamSize, static_cast<int>(setup.team.size())); ++index) {
        add(setup.team[indexOf(index)].character, setup.team[indexOf(index)].promoted, index);
    }
    if (hasCommandRoom(setup.top) || hasCommandRoom(setup.bottom)) {
        add(Ability::Command, false, -1);
    }
    return abilities;
}

Traits foldTraits(const std::vector<ActiveAbility>& abilities)
{
    Traits traits;
    for (const ActiveAbility& ability : abilities) {
        if (ability.hooks->fold != nullptr) {
            ability.hooks->fold(traits, ability.strong);
        }
    }
    return traits;
}

bool letsOffersLapse(const Event& event)
{
    return !std::holds_alternative<Act>(event) && !std::holds_alternative<Scrap>(event) &&
           !std::holds_alternative<Fix>(event) && !std::holds_alternative<WholeRound>(event);
}

void listRoomEvents(const Rules& rules, const State& state, Events& events)
{
    listUses(rules, state, events);
    if (!judge(rules, state, Dig{})) {
        events.emplace_back(Dig{});
    }
    for (const Space space : state.base.workers()) {
        events.emplace_back(Skip{space});
    }
    events.emplace_back(End{});
}

} // namespace

Rules::Rules(Setup setup)
    : setup_(std::move(setup)),
      abilities_(abilitiesOf(setup_)),
      traits_(foldTraits(abilities_)),
      board_(setup_, traits_.skipsBottomResearch)
{
}

State Rules::start() const
{
    State state;
    state.energy = board_.startEnergy();
    state.excavator = board_.excavatorStart();
    state.hand = freshHand(*this, state.round);
    for (const Column column : allColumns) {
        state.ships.put({column, 0}, ShipColour::Purple);
    }
    Turn turn{*this, state, nullptr};
    turn.tell(&Hooks::setUp);
    runOn(turn);
    for (const int number : setup_.deal) {
        if (state.step != Step::SetUp || apply(state, Token{number})) {
            break;
        }
    }
    return state;
}

Verdict Rules::check(const State& state, const Event& event) const
{
    if (state.isOver()) {
        return Refusal{Fault::GameOver, state.result == Result::Won ? Rule::Victory : Rule::Defeat};
    }
    return std::visit([&](const auto& each) { return judge(*this, state, each); }, event);
}

Verdict Rules::apply(State& state, const Event& event, Effects* effects) const
{
    const Verdict refusal = check(state, event);
    if (!refusal) {
        applyLegal(state, event, effects);
    }
    return refusal;
}

void Rules::applyLegal(State& state, const Event& event, Effects* effects) const
{
    state.justSpawned.reset();
    if (letsOffersLapse(event)) {
        state.offers = {};
    }
    Turn turn{*this, state, effects};
    std::visit([&turn](const auto& each) { perform(turn, each); }, event);
    runOn(turn);
}

void Rules::legalEvents(const State& state, Events& events) const
{
    events.clear();
    switch (state.phase()) {
    case Phase::Over: return;
    case Phase::Roll: break;
    case Phase::Dice: listPlacements(*this, state, events); break;
    case Phase::Rooms: listRoomEvents(*this, state, events); break;
    case Phase::Spawn:
        for (const Spawn& outcome : spawnOutcomes(*this, state)) {
            events.emplace_back(outcome);
        }
        break;
    case Phase::Choice:
        for (const int number : possibleTokens(state)) {
            events.emplace_back(Token{number});
        }
        break;
    }
    listActs(*this, state, events);
    for (const Space space : state.base.robots()) {
        events.emplace_back(Scrap{space});
    }
}

Events Rules::legalEvents(const State& state) const
{
    Events events;
    legalEvents(state, events);
    return events;
}

DueRoll Rules::dueRoll(const State& state) const
{
    DueRoll due;
    for (const Die die : state.hand) {
        due.grey += die.colour == DieColour::Grey ? 1 : 0;
        due.white += die.colour == DieColour::White ? 1 : 0;
    }
    due.whiteSix = traits_.firstRollHasWhiteSix && !state.thisRound.rolled && due.white > 0;
    return due;
}

Rolls Rules::rollsIn(const State& state) const
{
    return state.thisRound.asTheyLie ? Rolls::Unlogged : setup_.rolls;
}

RoomValue Rules::roomValue(const State& state, const Room& room, RoomType type) const
{
    return RoomGroup{*this, state, {room.anchor}}.value(type);
}

SkyMark Rules::markAt(const State& state, Cell cell) const
{
    if (traits_.skyTokensBlankTheirCell && state.hasTokenOn(cell)) {
        return {};
    }
    return board_.mark(cell);
}

int Rules::damageLimit(const State& state) const
{
    if (traits_.tokensInPlay == 0) {
        return board_.damageLimit();
    }
    const BitSet<int> onTrack = state.tokensAt(TokenSpot::Track);
    return board_.damageLimit() - (onTrack.empty() ? 0 : onTrack.last() - 1);
}

const ActiveAbility* Rules::find(Ability ability) const
{
    const auto found = std::ranges::find(abilities_, ability, &ActiveAbility::ability);
    return found == abilities_.end() ? nullptr : &*found;
}

bool Rules::isStrong(Ability ability) const
{
    const ActiveAbility* active = find(ability);
    return active != nullptr && active->strong;
}

bool Rules::isSpent(const State& state, Ability ability) const
{
    const ActiveAbility* active = find(ability);
    if (active == nullptr) {
        return false;
    }
    if (active->teamIndex >= 0) {
        return state.characterSpent[indexOf(active->teamIndex)];
    }
    return ability == setup_.city.ability && (state.citySpent || state.thisRound.cityActed);
}

int Rules::shipsInGame(ShipColour colour) const
{
    if (colour == ShipColour::Orange) {
        return traits_.orangeCountsAs ? 1 : 0;
    }
    return colour == ShipColour::Purple ? traits_.purpleShips : whiteShipsInBox;
}

} // namespace skylog
