#pragma once

#include <functional>

class QWidget;

namespace skylog {

/// Calls `setTexts` now, and whenever `widget` is told of a new language.
void retranslate(QWidget* widget, std::function<void()> setTexts);

} // namespace skylog
