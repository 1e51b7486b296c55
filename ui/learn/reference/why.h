#pragma once

#include "core/rules/events/cause.h"

class QString;
class QWidget;

namespace skylog {

class PlaySurface;
class Navigator;
class Player;

// Each opens the reference over `parent`'s window, which keeps its place: Escape goes back to it.

void showWhy(Player& player, Navigator& navigator, const Cause& cause, QWidget* parent);
void showReferenceEntry(Player& player, Navigator& navigator, const QString& id, QWidget* parent);

/// F1 opens the reference over any dialog of `window`, too.
void answerOverDialogs(Player& player, Navigator& navigator, QWidget* window);

/// A click on something printed on the board, where a click is no move, asks the navigator "Why?".
void explainSymbolsOnClick(Navigator& navigator, PlaySurface& surface);

} // namespace skylog
