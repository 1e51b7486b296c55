#pragma once

class QWidget;

namespace skylog {

/// Moves the focus to the next or the previous control of `window`. Qt's own Tab takes a container with a
/// focus proxy for a stop, and so jumps over all that comes before the proxy. False if there is nowhere to
/// go.
bool tabThrough(QWidget& window, bool forwards);

} // namespace skylog
