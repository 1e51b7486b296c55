#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skylog {

/// ASCII letters in lower case.
std::string lowerCase(std::string_view text);
void replaceAll(std::string& text, std::string_view from, std::string_view to);

/// The words of a typed line, in lower case. Commas, semicolons and every kind of space part them.
std::vector<std::string> splitWords(std::string_view line);
/// A whole number with an optional sign. One beyond a million reads as a million.
std::optional<int> readInteger(std::string_view word);
/// Whether a word is made of lower-case letters, digits and hyphens.
bool isId(std::string_view word, std::size_t longest);
/// Enough of a text to quote in an error.
std::string excerpt(std::string_view text);

} // namespace skylog
