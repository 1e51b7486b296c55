#include "ui/fixes/piece_moves.h"

namespace skylog {
namespace {

/// The piece on the first spot goes to the second.
class Carry {
public:
    Carry(const Rules& rules, const State& state) : rules_(&rules), state_(&state) {}

    Fixes operator()(Cell from, Cell to) const { return {FixMove{from, to}}; }

    Fixes operator()(Space from, Space to) const
    {
        return {state_->base.occupied().contains(from) ? Fix{FixMove{from, to}} : Fix{FixExcavator{to}}};
    }

    Fixes operator()(Cell from, Fixture to) const
    {
        const auto colour = state_->ships.at(from);
        if (!colour || to == Fixture::City) {
            return {};
        }
        const int waiting = state_->waiting(*colour) + (to == Fixture::Mothership ? 1 : 0);
        return {FixShip{from, std::nullopt}, FixWaiting{*colour, waiting}};
    }

    Fixes operator()(Fixture from, Cell to) const
    {
        if (from == Fixture::Mothership) {
            return {FixTrack{Track::Mothership, to.row}};
        }
        // A ship that is added comes from the waiting ones first, so one from the supply must wait a moment.
        Fixes fixes = (*this)(from, Fixture::Mothership);
        fixes.emplace_back(FixShip{to, ShipColour::White});
        return state_->waiting(ShipColour::White) > 0 ? fixes : Fixes{fixes.back()};
    }

    Fixes operator()(Fixture from, Fixture to) const
    {
        const bool joins = from == Fixture::Supply && to == Fixture::Mothership;
        return joins ? Fixes{FixWaiting{ShipColour::White, state_->waiting(ShipColour::White) + 1}} : Fixes{};
    }

    Fixes operator()(NumberedToken token, Cell to) const
    {
        return lay(token, {.spot = TokenSpot::Sky, .cell = to});
    }
    Fixes operator()(NumberedToken token, Space to) const
    {
        return lay(token, {.spot = TokenSpot::Base, .space = to});
    }

    Fixes operator()(NumberedToken token, Fixture to) const
    {
        if (to == Fixture::Supply) {
            return lay(token, {TokenSpot::Pool});
        }
        return lay(token, {to == Fixture::City ? TokenSpot::City : TokenSpot::Mothership});
    }

    Fixes operator()(NumberedToken token, TrackSpot to) const
    {
        const bool itsSpace =
            to == TrackSpot{Track::Damage, rules_->board().damageLimit() - token.number + 1};
        return itsSpace ? lay(token, {TokenSpot::Track}) : Fixes{};
    }

    Fixes operator()(ResearchSpot /*from*/, ResearchSpot to) const { return fixesForMarker(to); }
    Fixes operator()(TrackSpot from, TrackSpot to) const
    {
        return from.track == to.track ? fixesForMarker(to) : Fixes{};
    }

    template <typename From, typename To>
    Fixes operator()(From /*from*/, To /*to*/) const
    {
        return {};
    }

private:
    Fixes lay(NumberedToken token, TokenPlace place) const
    {
        place.faceDown =
            state_->token(token.number).faceDown && place.spot == state_->token(token.number).spot;
        return {FixToken{token.number, place}};
    }

    const Rules* rules_;
    const State* state_;
};

} // namespace

bool holdsPiece(const State& state, const Spot& spot)
{
    return std::visit(Overloaded{[&](Cell cell) { return state.ships.occupies(cell); },
                                 [&](Space space) {
                                     return state.base.occupied().contains(space) || state.excavator == space;
                                 },
                                 [&](Fixture it) {
                                     return it == Fixture::Mothership ||
                                            (it == Fixture::Supply && state.whiteSupply() > 0);
                                 },
                                 [](NumberedToken) { return true; }, [](auto) { return false; }},
                      spot);
}

Fixes fixesForMove(const Rules& rules, const State& state, const Spot& from, const Spot& to)
{
    const bool movable = holdsPiece(state, from) || !fixesForMarker(from).empty();
    return movable && from != to ? std::visit(Carry{rules, state}, from, to) : Fixes{};
}

Fixes fixesForMarker(const Spot& spot)
{
    return std::visit(
        Overloaded{[](ResearchSpot it) { return Fixes{FixTrack{Track::Research, it.advanced}}; },
                   [](TrackSpot it) { return Fixes{FixTrack{it.track, it.value}}; },
                   [](auto) { return Fixes{}; }},
        spot);
}

} // namespace skylog
