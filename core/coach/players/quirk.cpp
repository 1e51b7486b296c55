#include "core/coach/players/quirk.h"

#include "core/coach/evaluation/projection.h"

namespace skylog {
namespace {

bool placesIn(RoomType type, const Rules& rules, const State& state, const Event& move)
{
    const auto* place = std::get_if<Place>(&move);
    return place != nullptr && (rules.board().spacesOf(type) & state.excavated()).contains(place->space);
}

State afterMove(const Rules& rules, State state, const Event& move)
{
    rules.applyLegal(state, move);
    return state;
}

/// The points of a placed die that buy no research.
int researchWastedBy(const Rules& rules, const State& state, const Place& place)
{
    const int before = projectionOf(rules, state).research;
    const int after = projectionOf(rules, afterMove(rules, state, place)).research;
    int wasted = place.die.pips;
    for (int space = before; space < after; ++space) {
        wasted -= rules.board().researchTrack()[static_cast<std::size_t>(space)].cost;
    }
    return wasted;
}

bool spillsEnergy(const Rules& rules, const State& state, const Place& place)
{
    const Room& room = *rules.board().roomAt(place.space);
    return state.energy + place.die.pips + room.modifier > rules.board().maxEnergy() + 1;
}

bool usesRobotsAlone(const Rules& rules, const State& state, const Event& move)
{
    const auto* use = std::get_if<Use>(&move);
    return use != nullptr && !rules.board().roomAt(use->room)->spaces.meets(state.base.workers());
}

} // namespace

bool suitsQuirk(Quirk quirk, const Rules& rules, const State& state, const Event& move)
{
    const auto* place = std::get_if<Place>(&move);
    const auto* act = std::get_if<Act>(&move);
    const auto in = [&](RoomType type) { return placesIn(type, rules, state, move); };
    switch (quirk) {
    case Quirk::None: return true;
    case Quirk::DigsLate: return place == nullptr || state.excavated().contains(place->space);
    case Quirk::WastesResearch:
        return place != nullptr && in(RoomType::Research) &&
               rules.board().roomAt(place->space)->spaces.size() == 1 &&
               researchWastedBy(rules, state, *place) >= 2;
    case Quirk::StarvesEnergy: return !in(RoomType::Energy);
    case Quirk::HoardsEnergy:
        return place != nullptr && in(RoomType::Energy) && spillsEnergy(rules, state, *place);
    case Quirk::HitsIcons:
        return place != nullptr && afterMove(rules, state, move).mothership > state.mothership;
    case Quirk::IgnoresShips:
        return !in(RoomType::Fighter) && (place == nullptr || !rules.board().guns().contains(place->space));
    case Quirk::LeavesRooms:
        return std::holds_alternative<End>(move) && state.base.workers().size() < workerCount;
    case Quirk::ForgetsRobots: return !in(RoomType::Robot) && !usesRobotsAlone(rules, state, move);
    case Quirk::SavesAbilities: return act == nullptr || infoOf(act->by).kind != AbilityKind::Character;
    case Quirk::RushesResearch: return place != nullptr && in(RoomType::Research) && place->die.pips >= 4;
    }
    return true;
}

bool isUrge(Quirk quirk)
{
    return quirk == Quirk::WastesResearch || quirk == Quirk::HoardsEnergy || quirk == Quirk::HitsIcons ||
           quirk == Quirk::LeavesRooms || quirk == Quirk::RushesResearch;
}

} // namespace skylog
