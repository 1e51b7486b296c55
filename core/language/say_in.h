#pragma once

#include "core/language/language.h"

#include <functional>

namespace skylog {

/// What `words` gives in `language`. Unlike `ScopedLanguage`, it disturbs no widget, and leaves the locale.
QString sayIn(Language language, const std::function<QString()>& words);

} // namespace skylog
