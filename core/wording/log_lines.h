#pragma once

#include "core/rules/rules.h"

#include <QString>
#include <QStringList>

namespace skylog {
class Game;
}

namespace skylog::wording {

/// A short line for the log: "Grey 5 on d2, ship down 5". With no `effects`, it tells the event alone.
QString logLine(const Rules& rules, const State& before, const Event& event, const Effects& effects);
/// What the log says of some effects, apart from ships that descend: "city hit", "damage 1 → 2".
QStringList logNotes(const Effects& effects);
/// For any stored event; one beyond `game.reach()` is shown as its record line.
QString logLine(const Game& game, std::size_t index);

} // namespace skylog::wording
