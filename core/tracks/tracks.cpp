#include "core/tracks/tracks.h"

#include "core/rules/phases/turn.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr std::array markerFields{&Tracks::round,  &Tracks::energy,     &Tracks::research,
                                  &Tracks::damage, &Tracks::mothership, &Tracks::trackTokens};

bool hasTrackTokens(const Rules& rules)
{
    return rules.setup().scenario == Ability::ReactorLeak;
}

} // namespace

int Tracks::at(Marker marker) const
{
    return this->*markerFields[indexOf(marker)];
}

int& Tracks::at(Marker marker)
{
    return this->*markerFields[indexOf(marker)];
}

std::vector<Marker> markersOf(const Rules& rules)
{
    std::vector markers{Marker::Round, Marker::Energy, Marker::Research, Marker::Damage, Marker::Mothership};
    if (hasTrackTokens(rules)) {
        markers.push_back(Marker::TrackTokens);
    }
    return markers;
}

/// The rules say where a track ends when they refuse a marker that is off it.
MarkerRange rangeOf(const Rules& rules, Track track)
{
    const Refusal ends = rules.check(State{}, Fix{FixTrack{track, -1}}).value_or(Refusal{});
    return {ends.needed, ends.available};
}

MarkerRange rangeOf(const Rules& rules, Marker marker)
{
    if (marker == Marker::TrackTokens) {
        return {0, hasTrackTokens(rules) ? tokenCount : 0};
    }
    constexpr std::array tracks{Track::Round, Track::Energy, Track::Research, Track::Damage,
                                Track::Mothership};
    return rangeOf(rules, tracks[indexOf(marker)]);
}

std::vector<Ability> limitedAbilities(const Rules& rules)
{
    std::vector<Ability> abilities;
    for (const ActiveAbility& active : rules.abilities()) {
        if (!rules.check(State{}, Fix{FixSpent{active.ability}})) {
            abilities.push_back(active.ability);
        }
    }
    return abilities;
}

Tracks tracksOf(const Rules& rules, const State& state)
{
    Tracks tracks{state.round,  state.energy,     state.research,
                  state.damage, state.mothership, state.tokensAt(TokenSpot::Track).size()};
    for (const Ability ability : limitedAbilities(rules)) {
        if (rules.isSpent(state, ability)) {
            tracks.used.add(ability);
        }
    }
    return tracks;
}

Tracks tracksToGoOnFrom(const Rules& rules, const State& state)
{
    if (state.step != Step::Spawn) {
        return tracksOf(rules, state);
    }
    // No ship waits on a bare board, so its spawning ends the round at once.
    State board = bareBoard(rules, tracksOf(rules, state));
    board.thisRound.energyRose = state.thisRound.energyRose;
    rules.apply(board, Fix{FixPhase{Phase::Spawn}});
    Tracks next = tracksOf(rules, board);
    next.round = std::min(next.round, rangeOf(rules, Marker::Round).most);
    return next;
}

State withTracks(const Rules& rules, State state, const Tracks& tracks)
{
    state.round = tracks.round;
    state.energy = tracks.energy;
    state.research = tracks.research;
    state.damage = tracks.damage;
    state.mothership = tracks.mothership;
    for (int number = 1; hasTrackTokens(rules) && number <= tokenCount; ++number) {
        state.tokens[indexOf(number - 1)] = {number <= tracks.trackTokens ? TokenSpot::Track
                                                                          : TokenSpot::Pool};
    }
    for (const Ability ability : limitedAbilities(rules)) {
        const int seat = rules.find(ability)->teamIndex;
        bool& forCity = rules.traits().cityActsOncePerGame ? state.citySpent : state.thisRound.cityActed;
        (seat >= 0 ? state.characterSpent[indexOf(seat)] : forCity) = tracks.used.contains(ability);
    }
    return state;
}

State bareBoard(const Rules& rules, const Tracks& tracks)
{
    return withTracks(rules, {.step = Step::Rooms, .excavator = lastSpace}, tracks);
}

TracksEnding endingOf(const Rules& rules, const Tracks& tracks)
{
    State board = bareBoard(rules, tracks);
    switch (Turn{rules, board, nullptr}.result()) {
    case Result::Won: return TracksEnding::Won;
    case Result::LostDamage: return TracksEnding::LostDamage;
    case Result::LostMothership: return TracksEnding::LostMothership;
    case Result::None: break;
    }
    return tracks.declared;
}

int damageLimitOf(const Rules& rules, const Tracks& tracks)
{
    return rules.damageLimit(bareBoard(rules, tracks));
}

Tracks withMarker(const Rules& rules, Tracks tracks, Marker marker, int value)
{
    const MarkerRange range = rangeOf(rules, marker);
    value = std::clamp(value, range.least, range.most);
    if (marker != Marker::Damage || value <= tracks.damage) {
        tracks.at(marker) = value;
        return tracks;
    }
    State board = bareBoard(rules, tracks);
    Turn{rules, board, nullptr}.takeDamage(value - tracks.damage, {});
    return tracksOf(rules, board);
}

Tracks nextRound(const Rules& rules, const Tracks& tracks, bool energyRose)
{
    State board = bareBoard(rules, tracks);
    board.thisRound.energyRose = energyRose;
    rules.applyLegal(board, End{});
    // Which drop points the row's white ships take makes no difference to the tracks.
    if (board.phase() == Phase::Spawn) {
        rules.applyLegal(board, rules.legalEvents(board).front());
    }
    Tracks next = tracksOf(rules, board);
    next.round = std::min(next.round, rangeOf(rules, Marker::Round).most);
    return next;
}

} // namespace skylog
