#pragma once

#include <string>
#include <string_view>

namespace skylog {

/// A text file's bytes as UTF-8 with "\n" line ends. Reads UTF-8 and UTF-16, with or without a byte-order
/// mark; anything else is taken as Windows-1250, which is what Polish Windows saves.
std::string decodeText(std::string_view bytes);

/// ASCII letters in lower case.
std::string lowerCase(std::string_view text);

} // namespace skylog
