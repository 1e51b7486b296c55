#pragma once

class QWidget;

namespace skylog {

/// For a widget that paints no focus of its own: draws a ring over it while the keyboard has put the focus
/// there.
void ringWhenFocused(QWidget* widget);

} // namespace skylog
