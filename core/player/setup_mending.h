#pragma once

#include "core/record/game.h"

#include <QString>

namespace skylog {

class Player;

/// The same events under a set-up that was entered wrongly. Any that no longer fit wait behind a conflict.
Game replayedUnder(const Game& game, const Setup& setup);
/// Stores the open game, of either kind, under that set-up, and opens it again.
void mendSetup(Player& player, const Setup& setup);

} // namespace skylog
