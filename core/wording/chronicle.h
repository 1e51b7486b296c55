#pragma once

#include <QStringList>

namespace skylog {
class Game;
}

namespace skylog::wording {

/// The story of a game up to its cursor, as paragraphs. The same events always give the same story.
QStringList chronicleOf(const Game& game);

} // namespace skylog::wording
