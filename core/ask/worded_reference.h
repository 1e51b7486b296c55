#pragma once

#include "core/teach/reference.h"

#include <QString>

namespace skylog {

/// The reference, in which cities, characters and scenarios have the names and rules that the table shows.
teach::Reference wordedReference(const Spoilers& spoilers);

/// In the current language, with its stars.
QString inLanguage(const teach::Text& text);

} // namespace skylog
