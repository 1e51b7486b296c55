#pragma once

#include "core/journal/entries.h"
#include "ui/table/game_keeper.h"

#include <QCoreApplication>

namespace skylog {

class Navigator;
class Player;

/// Keeps the open game in the player's journal.
class JournalKeeper : public GameKeeper {
    Q_DECLARE_TR_FUNCTIONS(JournalKeeper)

public:
    JournalKeeper(Player& player, Navigator& navigator, Bookmark bookmark);

    void keep(const Game& game) override;
    QString gameId() const override { return bookmark_.id; }
    /// True if the game has been saved from elsewhere since.
    bool isStale() const;

private:
    Player& player_;
    Navigator& navigator_;
    Bookmark bookmark_;
};

} // namespace skylog
