// How `Play` follows the player's open game, and keeps it in the journal.

#include "core/journal/journal.h"
#include "core/play/play.h"
#include "core/player/player.h"

#include <QScopedValueRollback>

#include <utility>

namespace skylog {

Play::Play(Player& player) : player_(&player)
{
    connect(&player, &Player::gameOpened, this, &Play::load);
    // Queued, since the journal may notice another writer in the middle of one of our own writes.
    connect(&player.journal(), &Journal::reloaded, this, &Play::load, Qt::QueuedConnection);
    connect(&player.journal(), &Journal::gameChanged, this, [this] {
        if (hasGame() && !keeping_ && std::exchange(stated_, storedSummary().stated) != stated_) {
            lookAt(game().cursor());
        }
    });
    load();
}

void Play::load()
{
    const QString id = player_->openGameId();
    if (hasGame() && id == gameId() && !player_->journal().isStale(bookmark_)) {
        return;
    }
    auto stored = player_->journal().openGame(id);
    bookmark_ = stored ? stored->bookmark : Bookmark{};
    begin(stored ? std::optional{GameLog{std::move(stored->game), readMargins(stored->margins.toStdString())}}
                 : std::nullopt);
    if (!stored && !id.isEmpty()) {
        // Queued, so that whoever is still building this hears of it.
        QMetaObject::invokeMethod(
            this, [this, text = stored.error().message] { emit noticed(text); }, Qt::QueuedConnection);
    }
}

GameSummary Play::storedSummary() const
{
    return gameId().isEmpty() ? GameSummary{} : player_->journal().summary(gameId()).value_or(GameSummary{});
}

void Play::keep()
{
    if (gameId().isEmpty()) {
        return;
    }
    const QScopedValueRollback guard{keeping_, true};
    const QString margins = QString::fromStdString(writeMargins(log_->margins()));
    // A write that fails is the journal's to report and to retry; play goes on.
    if (player_->journal().saveGame(bookmark_, game(), margins) == Saved::AsCopy) {
        player_->followCopy(gameId());
        emit noticed(
            tr("Another window changed this game. Both versions are kept, and yours goes on as a copy."));
    }
}

void Play::stateResult(StatedResult result)
{
    if (!gameId().isEmpty()) {
        player_->journal().stateResult(gameId(), result);
    }
}

void Play::noteHint()
{
    if (!gameId().isEmpty()) {
        log_->noteHint(shownCount());
        keep();
        player_->journal().markHintsUsed(gameId());
    }
}

} // namespace skylog
