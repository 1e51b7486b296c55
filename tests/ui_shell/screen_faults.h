#pragma once

#include <QStringList>

class QWidget;

// What is wrong with a window or a dialog as it shows now, a line for each fault.

namespace skylog {

/// Text that is squeezed, cut off by a parent, or reached only by scrolling sideways.
QStringList clippedIn(const QWidget& window);
/// Controls for which a screen reader would have nothing to say.
QStringList unnamedIn(const QWidget& window);
/// Presses Tab all the way round: the controls that it misses, and the stops at which nothing shows the
/// focus.
QStringList focusFaultsIn(QWidget& window);

} // namespace skylog
