#pragma once

#include "core/rules/events/cause.h"

class QString;
class QWidget;

namespace skylog {

class PlaySurface;
class Session;

// Each opens the reference over `parent`'s window, which keeps its place: Escape goes back to it.

void showWhy(Session& session, const Cause& cause, QWidget* parent);
void showReferenceEntry(Session& session, const QString& id, QWidget* parent);

/// A click on something printed on the board, where a click is no move, asks the session "Why?".
void explainSymbolsOnClick(Session& session, PlaySurface& surface);

} // namespace skylog
