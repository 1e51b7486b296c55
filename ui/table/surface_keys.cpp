#include "ui/table/surface_keys.h"

#include "ui/board/board_view.h"
#include "ui/table/game_controller.h"
#include "ui/table/play_surface.h"
#include "ui/table/table_input.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>

namespace skylog {
namespace {

bool movesBoardCursor(int key)
{
    return key >= Qt::Key_Home && key <= Qt::Key_PageDown;
}

} // namespace

SurfaceKeys::SurfaceKeys(PlaySurface& surface, TableInput& input)
    : QObject(&surface), surface_(surface), input_(input)
{
    surface.installEventFilter(this);
    // With Num Lock off, the board would take the number pad for arrows.
    surface.board().installEventFilter(this);
}

bool SurfaceKeys::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return key != nullptr && (takeStroke(*key) || (watched == &surface_ && takeCommand(*key)));
}

bool SurfaceKeys::takeStroke(const QKeyEvent& event)
{
    const std::optional<Stroke> stroke = strokeOf(event);
    if (!stroke) {
        return false;
    }
    if (event.isAutoRepeat()) {
        return true;
    }
    auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    if (button != nullptr && stroke->kind == Stroke::Kind::Enter) {
        button->click();
        return true;
    }
    if (!surface_.board().hasFocus()) {
        surface_.setFocus();
    }
    input_.press(*stroke);
    return true;
}

bool SurfaceKeys::takeCommand(const QKeyEvent& event)
{
    BoardView& board = surface_.board();
    if (event.matches(QKeySequence::Undo)) {
        input_.controller().undo();
    } else if (event.matches(QKeySequence::Redo)) {
        input_.controller().redo();
    } else if (event.key() == Qt::Key_F1 && surface_.causeInQuestion() != Cause{}) {
        emit surface_.whyRequested(surface_.causeInQuestion());
    } else if (movesBoardCursor(event.key()) && board.isVisible() && !board.hasFocus()) {
        board.setFocus(Qt::TabFocusReason);
        QKeyEvent again{event.type(), event.key(), event.modifiers()};
        QApplication::sendEvent(&board, &again);
    } else {
        return false;
    }
    return true;
}

} // namespace skylog
