#include "ui/table/surface/key_strokes.h"

#include "ui/common/typed_key.h"

#include <QKeyEvent>

namespace skylog {

std::optional<Stroke> strokeOf(const QKeyEvent& event)
{
    if (isShortcut(event)) {
        return std::nullopt;
    }
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: return Stroke{Stroke::Kind::Enter};
    case Qt::Key_Backspace: return Stroke{Stroke::Kind::Backspace};
    case Qt::Key_Escape: return Stroke{Stroke::Kind::Escape};
    default: break;
    }
    const std::optional<char> character = typedCharacter(event);
    return character ? std::optional{Stroke{.character = *character}} : std::nullopt;
}

} // namespace skylog
