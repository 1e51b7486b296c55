#pragma once

#include <optional>

class QKeyEvent;

namespace skylog {

/// The digit or lower-case letter that a key stands for in Skylog's commands, whatever the layout, Caps Lock,
/// Num Lock and AltGr make of it. A Latin letter goes by its label; the row of digits, and the letters of
/// other scripts, by where the key lies. Empty for a shortcut, and for any other key.
std::optional<char> typedCharacter(const QKeyEvent& event);
/// True with Ctrl, Alt or Meta, but not with AltGr.
bool isShortcut(const QKeyEvent& event);

} // namespace skylog
