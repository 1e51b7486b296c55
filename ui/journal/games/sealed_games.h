#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace skylog {

class Player;

/// False if the game draws on anything that the player has not opened.
bool showsWhole(const Player& player, const QString& gameId);
/// Calls `proceed` once the game may be shown: at once, or after the player has agreed to open what it draws
/// on.
void unsealGame(Player& player, QWidget* parent, const QString& gameId, const std::function<void()>& proceed);
/// Puts the game on the Table page, by way of `unsealGame`.
void continueGame(Player& player, QWidget* parent, const QString& gameId);

} // namespace skylog
