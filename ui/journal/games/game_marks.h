#pragma once

#include <QPixmap>

namespace skylog {

struct GameSummary;

/// A pen if something is written about the game, and a picture if it has photos. Always of one size.
QPixmap marksOf(const GameSummary& game);
/// The same in words.
QString marksText(const GameSummary& game);
QSize sizeOfMarks();

} // namespace skylog
