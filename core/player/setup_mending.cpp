#include "core/player/setup_mending.h"

#include "core/journal/journal.h"
#include "core/journal/stored_tracks.h"
#include "core/player/player.h"

#include <algorithm>

namespace skylog {
namespace {

/// The other side of a city or a tile may have a shorter track, or nothing to use up.
void fitTracks(const Rules& rules, Tracks& tracks)
{
    for (const Marker marker : markersOf(rules)) {
        tracks.at(marker) = std::min(tracks.at(marker), rangeOf(rules, marker).most);
    }
    BitSet<Ability> limited;
    for (const Ability ability : limitedAbilities(rules)) {
        limited.add(ability);
    }
    tracks.used = tracks.used & limited;
}

} // namespace

Game replayedUnder(const Game& game, const Setup& setup)
{
    Record record = game.record();
    record.setup = setup;
    Game replayed{std::move(record)};
    if (!game.conflict() || game.cursor() < game.reach()) {
        replayed.seek(game.cursor());
    }
    return replayed;
}

void mendSetup(Player& player, const Setup& setup)
{
    Journal& journal = player.journal();
    auto stored = journal.openGame(player.openGameId());
    if (!stored) {
        return;
    }
    const Game mended = replayedUnder(stored->game, setup);
    auto read = readTracks(stored->tracks.toStdString(), stored->game.rules());
    journal.together([&] {
        if (auto* log = std::get_if<TrackLog>(&read); log != nullptr && !log->stretches.empty()) {
            for (TrackStretch& stretch : log->stretches) {
                std::ranges::for_each(stretch.steps, [&](Tracks& step) { fitTracks(mended.rules(), step); });
            }
            journal.saveTracks(stored->bookmark, mended, storedTracksOf(mended.rules(), *log));
        }
        if (stored->kind == GameKind::Moves) {
            journal.saveGame(stored->bookmark, mended);
        }
    });
    player.openGame(stored->bookmark.id);
}

} // namespace skylog
