#pragma once

#include <QString>

namespace skylog {

class Game;

/// Where the open game is kept. A lesson or a puzzle has none.
class GameKeeper {
public:
    GameKeeper() = default;
    GameKeeper(const GameKeeper&) = delete;
    GameKeeper& operator=(const GameKeeper&) = delete;
    GameKeeper(GameKeeper&&) = delete;
    GameKeeper& operator=(GameKeeper&&) = delete;
    virtual ~GameKeeper() = default;

    /// Commits the events and the cursor before it returns.
    virtual void keep(const Game& game) = 0;
    virtual QString gameId() const = 0;
};

} // namespace skylog
