#include "ui/table/journal_keeper.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"

#include <utility>

namespace skylog {

JournalKeeper::JournalKeeper(Player& player, Navigator& navigator, Bookmark bookmark)
    : player_(player), navigator_(navigator), bookmark_(std::move(bookmark))
{
}

void JournalKeeper::keep(const Game& game)
{
    // A write that fails is the journal's to report and to retry; play goes on.
    if (player_.journal().saveGame(bookmark_, game) == Saved::AsCopy) {
        player_.followCopy(bookmark_.id);
        navigator_.announce(
            tr("Another window changed this game. Both versions are kept, and yours goes on as a copy."));
    }
}

bool JournalKeeper::isStale() const
{
    return player_.journal().isStale(bookmark_);
}

} // namespace skylog
