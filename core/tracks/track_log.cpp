#include "core/tracks/track_log.h"

#include <algorithm>
#include <map>

namespace skylog {

bool TrackLog::energyRoseThisRound() const
{
    const std::vector<Tracks>& steps = stretches.back().steps;
    return std::ranges::adjacent_find(steps, [this](const Tracks& before, const Tracks& after) {
               return before.round == now().round && after.round == now().round &&
                      after.energy > before.energy;
           }) != steps.end();
}

std::vector<Tracks> tracksByRound(const Game& game, const TrackLog& log)
{
    std::map<int, Tracks> rounds;
    std::optional<Tracks> last;
    // What starts the next round is the end of this one: its mothership phase. A fix is no such thing.
    const auto note = [&](const Tracks& tracks, bool endsRound) {
        if (endsRound && last && tracks.round == last->round + 1) {
            rounds[last->round] = tracks;
            rounds[last->round].round = last->round;
        }
        rounds.erase(rounds.upper_bound(tracks.round), rounds.end());
        rounds[tracks.round] = tracks;
        last = tracks;
    };
    std::size_t moves = 0;
    const auto noteMovesUpTo = [&](std::size_t count) {
        for (; moves < std::min(count, game.cursor()); ++moves) {
            const bool isFix = std::holds_alternative<Fix>(game.record().events[moves]);
            const bool fixesGoOn = isFix && moves + 1 < std::min(count, game.cursor()) &&
                                   std::holds_alternative<Fix>(game.record().events[moves + 1]);
            if (!fixesGoOn) {
                note(tracksOf(game.rules(), game.stateAt(moves + 1)), !isFix);
            }
        }
    };
    note(tracksOf(game.rules(), game.stateAt(0)), false);
    for (const TrackStretch& stretch : log.stretches) {
        // Moves that were undone to before an old stretch have taken its place.
        if (stretch.ended && stretch.movesBefore >= game.cursor()) {
            continue;
        }
        noteMovesUpTo(stretch.movesBefore);
        for (const Tracks& step : stretch.steps) {
            note(step, true);
        }
    }
    if (!log.isOpen()) {
        noteMovesUpTo(game.cursor());
    }
    std::vector<Tracks> ordered;
    ordered.reserve(rounds.size());
    for (const auto& [round, tracks] : rounds) {
        ordered.push_back(tracks);
    }
    return ordered;
}

} // namespace skylog
