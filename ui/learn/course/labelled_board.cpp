#include "ui/learn/course/labelled_board.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace skylog {

void LabelledBoard::setLabels(std::vector<BoardLabel> labels)
{
    labels_ = std::move(labels);
    update();
}

void LabelledBoard::paintEvent(QPaintEvent* event)
{
    BoardView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(Type::Title));
    const QColor accent = theme::colour(Colour::Accent);
    const int rounding = theme::scaled(8);
    for (const BoardLabel& label : labels_) {
        const QRect frame = rectOf(label.first).united(rectOf(label.last)).adjusted(2, 2, -2, -2);
        painter.setPen(QPen(accent, theme::scaled(3)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(frame, rounding, rounding);

        const QRect plate{frame.topLeft(),
                          painter.fontMetrics().size(0, label.name) + QSize(2 * rounding, 0)};
        painter.setBrush(accent);
        painter.drawRoundedRect(plate, rounding, rounding);
        painter.setPen(theme::colour(Colour::Card));
        painter.drawText(plate, Qt::AlignCenter, label.name);
    }
}

} // namespace skylog
