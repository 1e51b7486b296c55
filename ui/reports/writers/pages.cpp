#include "ui/reports/writers/pages.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace skylog::report {

Pages::Pages(QPainter& painter, std::function<void()> nextSheet, QString footer)
    : painter_(painter), nextSheet_(std::move(nextSheet)), footer_(std::move(footer))
{
}

QRectF Pages::room() const
{
    constexpr double gutter = 22;
    QRectF room = typeArea;
    room.setTop(top_);
    if (top_ < figure_.bottom()) {
        room.setRight(figure_.left() - gutter);
    }
    return room;
}

bool Pages::makeRoom(double height)
{
    if (top_ + height <= typeArea.bottom() || top_ <= typeArea.top()) {
        return false;
    }
    turn();
    return true;
}

void Pages::startPage()
{
    makeRoom(pageSize.height());
}

void Pages::takeWholePage()
{
    startPage();
    isWhole_ = true;
    top_ = pageSize.height();
}

QRectF Pages::setAside(QSizeF size)
{
    figure_ = {{typeArea.right() - size.width(), top_}, size};
    return figure_;
}

void Pages::passFigure()
{
    top_ = std::max(top_, figure_.bottom());
}

void Pages::flow(const ProseBlock& block, const TextStyle& style, const Margin& margin)
{
    const double line = style.lineHeight();
    // A paragraph leaves no single line alone on a page, at its start or at its end.
    auto linesLeft = qRound(heightOf(block.text(), style, room().width() - margin.indent) / line);
    bool first = true;
    for (Lettering lettering(block, style); !lettering.atEnd(); first = false, --linesLeft) {
        const int together = first && linesLeft <= 3 ? linesLeft : 2;
        makeRoom(line * (first || linesLeft == 2 ? together : 1));
        const QRectF box = room().adjusted(margin.indent, 0, 0, 0);
        if (margin.rule.isValid()) {
            painter_.fillRect(QRectF(typeArea.left(), top_, 2.5, line + 0.5), margin.rule);
        }
        if (first && !margin.marker.isEmpty()) {
            TextStyle hanging = style;
            hanging.alignment = Qt::AlignRight;
            write(painter_, {box.left() - 46, top_, 40, line}, margin.marker, hanging);
        }
        lettering.nextLine(box.width());
        lettering.draw(painter_, box.topLeft());
        top_ += line;
    }
}

void Pages::finish()
{
    if (isWhole_) {
        return;
    }
    TextStyle style{.pixels = 10, .colour = faintInk};
    const QRectF line(typeArea.left(), typeArea.bottom() + 30, typeArea.width(), style.lineHeight());
    write(painter_, line.adjusted(0, 0, -60, 0), footer_, style);
    style.alignment = Qt::AlignRight;
    write(painter_, line, QString::number(number_), style);
}

void Pages::turn()
{
    finish();
    nextSheet_();
    ++number_;
    top_ = typeArea.top();
    figure_ = {};
    isWhole_ = false;
}

} // namespace skylog::report
