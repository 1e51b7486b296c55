#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <string>

namespace skylog {
class Campaign;
class Game;
} // namespace skylog

namespace skylog::wording {

/// The story of a game up to its cursor, as paragraphs. The same events always give the same story.
QStringList chronicleOf(const Game& game);

/// Fetches a game of the journal by its id; empty if it has no record.
using GameSource = std::function<std::optional<Game>(const std::string& id)>;

/// The story of a campaign so far: a paragraph for each battle, and how it stands. It names only the piles
/// that were picked. With `games`, it also tells how each battle ended.
QStringList chronicleOf(const Campaign& campaign, const GameSource& games = {});

} // namespace skylog::wording
