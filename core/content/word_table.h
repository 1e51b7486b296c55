#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace skylog {

/// The enumerator that a word names, given the words in the enumeration's order.
template <typename Enum>
std::optional<Enum> enumeratorNamed(std::span<const std::string_view> words, std::string_view word)
{
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (words[index] == word) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace skylog
