#pragma once

#include "core/rules/rules.h"

#include <cstdint>
#include <vector>

namespace skylog {

enum class Marker : std::uint8_t {
    Round,
    Energy,
    Research,
    Damage,
    Mothership,
    TrackTokens, ///< How many of a scenario's tokens lie on the damage track.
};

/// `Lost` is the player's word for a loss that the markers do not show.
enum class TracksEnding : std::uint8_t { None, Won, LostDamage, LostMothership, Lost };

/// All that is known of a game that is followed by its tracks alone. It says nothing of ships, dice or
/// digging.
struct Tracks {
    int round = 1;
    int energy = 0;
    int research = 0;
    int damage = 0;
    int mothership = 0;
    int trackTokens = 0;
    BitSet<Ability> used{};
    TracksEnding declared = TracksEnding::None; ///< `Won` or `Lost`, if the player has said so.

    int at(Marker marker) const;
    int& at(Marker marker);
    bool operator==(const Tracks&) const = default;
};

struct MarkerRange {
    int least = 0;
    int most = 0;
};

/// The markers that this game has, in the order of the enumeration.
std::vector<Marker> markersOf(const Rules& rules);
MarkerRange rangeOf(const Rules& rules, Track track);
MarkerRange rangeOf(const Rules& rules, Marker marker);
/// The abilities that get used up, for the game or for the round.
std::vector<Ability> limitedAbilities(const Rules& rules);

Tracks tracksOf(const Rules& rules, const State& state);
/// Where tracks only takes over. Once the mothership has moved, that is the next round.
Tracks tracksToGoOnFrom(const Rules& rules, const State& state);
/// `state` with these tracks, and everything else as it is.
State withTracks(const Rules& rules, State state, const Tracks& tracks);
/// An empty sky and a base dug to its end, in the rooms phase, on which the rules can be asked about the
/// tracks. It is not the table, and is never shown or stored.
State bareBoard(const Rules& rules, const Tracks& tracks);

TracksEnding endingOf(const Rules& rules, const Tracks& tracks);
int damageLimitOf(const Rules& rules, const Tracks& tracks);

/// A marker moved to a value, kept on its track. More damage sets off whatever ability waits for it.
Tracks withMarker(const Rules& rules, Tracks tracks, Marker marker, int value);
/// After the mothership phase, with what its row does to the tracks. `energyRose` is of the round that ends.
Tracks nextRound(const Rules& rules, const Tracks& tracks, bool energyRose);

} // namespace skylog
