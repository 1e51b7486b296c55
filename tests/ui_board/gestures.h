#pragma once

#include "core/rules/position/spot.h"
#include "tests/support/widget_search.h"

#include <QWidget>

namespace skylog {

class BoardView;

// What a player does with the widgets. Each throws, and so fails the test, if its widget is not on show.

void showAt(QWidget& window, const QSize& size = {1366, 690});
void clickSpot(BoardView& board, const Spot& spot);
void dragSpot(BoardView& board, const Spot& from, const Spot& to);
/// Opens a drop-down list, and takes the item that starts with `text`.
void pickItem(const QWidget& window, const QString& list, const QString& text);
QStringList itemsOf(const QWidget& window, const QString& list);
void typeNumber(const QWidget& window, const QString& stepper, int value);

/// The texts of labels and buttons that do not fit their widgets, and any area that would scroll sideways.
QStringList clippedIn(const QWidget& window);
/// Saves a picture of the window, if SKYLOG_PICTURES names a folder.
void keepPicture(QWidget& window, const QString& name);

} // namespace skylog
