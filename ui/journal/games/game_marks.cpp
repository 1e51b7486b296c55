#include "ui/journal/games/game_marks.h"

#include "core/journal/entries.h"
#include "ui/common/theme.h"
#include "ui/journal/games/game_labels.h"

#include <QGuiApplication>
#include <QPainter>

namespace skylog {

QPixmap marksOf(const GameSummary& game)
{
    QPixmap marks(sizeOfMarks() * qGuiApp->devicePixelRatio());
    marks.setDevicePixelRatio(qGuiApp->devicePixelRatio());
    marks.fill(Qt::transparent);
    QPainter painter(&marks);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(sizeOfMarks().width() / 30.0, sizeOfMarks().height() / 14.0);
    const QColor ink = theme::colour(Colour::Link);
    painter.setPen(QPen(ink, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (game.entryCount > 0) {
        painter.drawPolygon(QPolygonF{{{1.5, 12.5}, {2.3, 9}, {9.5, 1.8}, {12.2, 4.5}, {5, 11.7}}});
    }
    if (game.photoCount > 0) {
        painter.drawRoundedRect(QRectF(16, 2, 13, 10), 1.5, 1.5);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF{{{18, 10.5}, {21, 6.5}, {23.5, 9.5}, {25, 8}, {27, 10.5}}});
    }
    return marks;
}

QString marksText(const GameSummary& game)
{
    return dotted({game.entryCount > 0 ? GameLabels::tr("written about") : QString(),
                   game.photoCount > 0 ? GameLabels::tr("%n photos", nullptr, game.photoCount) : QString()});
}

QSize sizeOfMarks()
{
    return {theme::scaled(30), theme::scaled(14)};
}

} // namespace skylog
