#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace skylog {

class Session;

/// False if the game draws on anything that the player has not opened.
bool showsWhole(const Session& session, const QString& gameId);
/// Calls `proceed` once the game may be shown: at once, or after the player has agreed to open what it draws
/// on.
void unsealGame(Session& session, QWidget* parent, const QString& gameId,
                const std::function<void()>& proceed);
/// Puts the game on the Table page, by way of `unsealGame`.
void continueGame(Session& session, QWidget* parent, const QString& gameId);

} // namespace skylog
