#include "ui/board/board_accessible.h"
#include "ui/board/board_view.h"
#include "ui/board/board_view_parts.h"
#include "ui/board/spot_search.h"
#include "ui/board/spot_text.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

QPointF directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

/// The spot after or before `from` in a ring of spots, which must not be empty.
Spot roundFrom(const Spots& ring, const Spot& from, bool forwards)
{
    const auto found = std::ranges::find(ring, from);
    if (forwards) {
        return found == ring.end() || found + 1 == ring.end() ? ring.front() : *(found + 1);
    }
    return found == ring.end() || found == ring.begin() ? ring.back() : *(found - 1);
}

/// Where the cursor appears at the first arrow key.
Spot firstStop(const BoardView& view, const Spot& last)
{
    Spots choices{last};
    choices.insert(choices.end(), view.overlay().marked.begin(), view.overlay().marked.end());
    choices.emplace_back(spaceAt(Column::A, 1));
    const Spots shown = view.spots();
    const auto found = std::ranges::find_first_of(choices, shown);
    return found == choices.end() ? shown.front() : *found;
}

} // namespace

void BoardView::point(const Spot& spot)
{
    if (parts_->readOnly || spot == parts_->pointed) {
        return;
    }
    parts_->pointed = spot;
    if (spot != Spot{}) {
        parts_->cursor = spot;
    }
    const bool marked = std::ranges::count(overlay().marked, spot) > 0;
    setCursor(marked ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
    emit pointedAt(spot);
}

void BoardView::pointAt(const Spot& spot)
{
    point(spot);
    announcePointed(*this);
}

bool BoardView::event(QEvent* event)
{
    if (const auto* help = dynamic_cast<QHelpEvent*>(event);
        help != nullptr && event->type() == QEvent::ToolTip && parts_->rules) {
        const Spot spot = spotAt(help->pos());
        const QString text = describeSpot(*rules(), state(), spot);
        // Rich text on purpose, so that a city's name is never guessed to be markup.
        QToolTip::showText(help->globalPos(),
                           text.isEmpty() ? text : QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped()),
                           this, rectOf(spot));
        return true;
    }
    switch (event->type()) {
    case QEvent::Leave: point({}); break;
    case QEvent::LanguageChange:
    case QEvent::PaletteChange:
    case QEvent::FontChange:
        parts_->ground = {};
        update();
        break;
    default: break;
    }
    return QWidget::event(event);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const Spot here = pointed();
    const bool plain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (!parts_->rules || parts_->readOnly || !plain) {
        event->ignore();
        return;
    }
    if (const QPointF direction = directionOf(key); !direction.isNull()) {
        pointAt(here == Spot{} ? firstStop(*this, parts_->cursor)
                               : spotBeside(parts_->layoutIn(rect()), state(), here, direction));
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        pointAt(
            roundFrom(overlay().marked.empty() ? spots() : overlay().marked, here, key == Qt::Key_PageDown));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        pointAt(key == Qt::Key_Home ? spots().front() : firstStop(*this, lastSpace));
    } else if (key != Qt::Key_Space || here == Spot{}) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
        emit activated(here);
    }
}

/// A sky row is half as high as a fingertip, which also rolls a little while it taps.
Spot BoardView::spotMeantBy(const QMouseEvent& event) const
{
    const Spot under = spotAt(event.position());
    if (!parts_->rules || event.deviceType() != QInputDevice::DeviceType::TouchScreen) {
        return under;
    }
    const BoardLayout layout = parts_->layoutIn(rect());
    const double slack = layout.unit() / 2;
    if (parts_->pressed != Spot{} && QLineF{parts_->pressedAt, event.position()}.length() < slack) {
        return parts_->pressed;
    }
    // A space is large enough to be meant, and a tap on one that is not marked is told why.
    if (std::holds_alternative<Space>(under) || std::ranges::count(overlay().marked, under) > 0) {
        return under;
    }
    const Spot mark = markNear(layout, state(), overlay().marked, event.position(), slack);
    return mark != Spot{} ? mark : under;
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    if (parts_->readOnly || event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    parts_->pressed = spotMeantBy(*event);
    parts_->pressedAt = event->position();
    point(parts_->pressed);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    point(spotMeantBy(*event));
    if (parts_->draggable && parts_->pressed != Spot{}) {
        setPreview(previewOfCarrying(state(), parts_->pressed, parts_->pointed));
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    const Spot to = spotMeantBy(*event);
    const Spot from = std::exchange(parts_->pressed, {});
    if (parts_->draggable) {
        setPreview({});
    }
    if (event->button() != Qt::LeftButton || from == Spot{} || to == Spot{}) {
        return;
    }
    if (from == to) {
        emit activated(to);
    } else if (parts_->draggable) {
        emit dragged(from, to);
    }
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    parts_->pressed = {};
}

} // namespace skylog
