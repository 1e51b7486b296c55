#include "ui/common/typed_key.h"

#include <QKeyEvent>
#include <QOperatingSystemVersion>

#include <string_view>

namespace skylog {
namespace {

/// With Num Lock off, the number pad sends these.
std::optional<char> digitOfPadKey(int key)
{
    switch (key) {
    case Qt::Key_Insert: return '0';
    case Qt::Key_End: return '1';
    case Qt::Key_Down: return '2';
    case Qt::Key_PageDown: return '3';
    case Qt::Key_Left: return '4';
    case Qt::Key_Clear: return '5';
    case Qt::Key_Right: return '6';
    case Qt::Key_Home: return '7';
    case Qt::Key_Up: return '8';
    case Qt::Key_PageUp: return '9';
    default: return std::nullopt;
    }
}

bool isOnNumberPad(const QKeyEvent& event)
{
    // A Mac has no Num Lock, and counts its arrow keys as part of the pad.
    return event.modifiers().testFlag(Qt::KeypadModifier) &&
           QOperatingSystemVersion::currentType() != QOperatingSystemVersion::MacOS;
}

/// What an American keyboard has where this key lies; a space for none that matters.
char labelAtPlaceOf(const QKeyEvent& event)
{
    constexpr std::string_view byScanCode = "  1234567890    qwertyuiop    asdfghjkl     zxcvbnm";
    // X11 and Wayland count from 8.
    const quint32 first = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? 0 : 8;
    const quint32 code = event.nativeScanCode() - first;
    return code < byScanCode.size() ? byScanCode[code] : ' ';
}

/// A thumb left on AltGr turns "a" into "ą", and "x" into "ź".
std::optional<char> plainCharacterOf(const QString& text)
{
    if (text.isEmpty()) {
        return std::nullopt;
    }
    const QString lower = text.toLower();
    const char plain =
        lower == u"\u017A" ? 'x' : lower.normalized(QString::NormalizationForm_D).at(0).toLatin1();
    if ((plain >= 'a' && plain <= 'z') || (plain >= '0' && plain <= '9')) {
        return plain;
    }
    return std::nullopt;
}

} // namespace

/// Windows reports AltGr as Ctrl and Alt together.
bool isShortcut(const QKeyEvent& event)
{
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    return modifiers.testFlag(Qt::MetaModifier) ||
           modifiers.testFlag(Qt::ControlModifier) != modifiers.testFlag(Qt::AltModifier);
}

std::optional<char> typedCharacter(const QKeyEvent& event)
{
    if (isShortcut(event)) {
        return std::nullopt;
    }
    const char place = labelAtPlaceOf(event);
    // Unshifted, the French row of digits types "&é", and the Czech one "+ěščřž".
    if (place >= '0' && place <= '9' && event.modifiers() == Qt::NoModifier) {
        return place;
    }
    if (const std::optional<char> plain = plainCharacterOf(event.text())) {
        return plain;
    }
    const QChar typed = event.text().isEmpty() ? QChar{} : event.text().front();
    if (place >= 'a' && place <= 'z' && typed.isLetter() && typed.script() != QChar::Script_Latin) {
        return place;
    }
    return isOnNumberPad(event) ? digitOfPadKey(event.key()) : std::nullopt;
}

} // namespace skylog
