#pragma once

#include <cstdint>
#include <optional>

class QKeyEvent;

namespace skylog {

/// A key press as the table means it, whatever the layout, Caps Lock and Num Lock make of it.
struct Stroke {
    enum class Kind : std::uint8_t { Character, Enter, Backspace, Escape };

    Kind kind = Kind::Character;
    char character = 0; ///< A digit or a lower-case letter.

    bool operator==(const Stroke&) const = default;
};

/// Empty for a shortcut, and for a key that enters nothing.
std::optional<Stroke> strokeOf(const QKeyEvent& event);

} // namespace skylog
