#include "ui/table/journal_keeper.h"

#include "core/journal/journal.h"
#include "ui/common/session.h"

#include <utility>

namespace skylog {

JournalKeeper::JournalKeeper(Session& session, Bookmark bookmark)
    : session_(session), bookmark_(std::move(bookmark))
{
}

void JournalKeeper::keep(const Game& game)
{
    // A write that fails is the journal's to report and to retry; play goes on.
    if (session_.journal().saveGame(bookmark_, game) == Saved::AsCopy) {
        session_.followCopy(bookmark_.id);
        session_.announce(
            tr("Another window changed this game. Both versions are kept, and yours goes on as a copy."));
    }
}

bool JournalKeeper::isStale() const
{
    return session_.journal().isStale(bookmark_);
}

} // namespace skylog
