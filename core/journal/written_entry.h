#pragma once

#include "core/language/language.h"

#include <QString>

#include <cstdint>
#include <optional>

namespace skylog {

enum class TextFormat : std::uint8_t {
    Plain, ///< Shown as it was typed.
    Markdown,
};

/// What the player wrote about a game or a campaign, or about one part of it.
struct WrittenEntry {
    int part = 0; ///< A game's round or a campaign's chapter; 0 for the whole.
    std::optional<Language> language{};
    QString title{};
    QString text{};
    TextFormat format = TextFormat::Plain;

    bool isBlank() const { return title.isEmpty() && text.isEmpty(); }
    bool operator==(const WrittenEntry&) const = default;
};

} // namespace skylog
