#include "ui/table/surface/key_strokes.h"

#include <QKeyEvent>
#include <QOperatingSystemVersion>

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

/// Windows reports AltGr as Ctrl and Alt together.
bool isShortcut(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testFlag(Qt::MetaModifier) ||
           modifiers.testFlag(Qt::ControlModifier) != modifiers.testFlag(Qt::AltModifier);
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

std::optional<Stroke> strokeOf(const QKeyEvent& event)
{
    if (isShortcut(event.modifiers())) {
        return std::nullopt;
    }
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: return Stroke{Stroke::Kind::Enter};
    case Qt::Key_Backspace: return Stroke{Stroke::Kind::Backspace};
    case Qt::Key_Escape: return Stroke{Stroke::Kind::Escape};
    default: break;
    }
    std::optional<char> character = plainCharacterOf(event.text());
    if (!character && isOnNumberPad(event)) {
        character = digitOfPadKey(event.key());
    }
    if (!character) {
        return std::nullopt;
    }
    return Stroke{Stroke::Kind::Character, *character};
}

} // namespace skylog
