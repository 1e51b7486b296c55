#include "ui/reports/plot_canvas.h"

#include <QPainter>

#include <algorithm>

namespace skylog {

void paintBars(QPainter& painter, const QRectF& area, const BarPlot& plot, const PlotLook& look)
{
    const PlotType type(look);
    double labelWidth = 0;
    double figureWidth = 0;
    for (const PlotBar& bar : plot.bars) {
        labelWidth = std::max(labelWidth, type.widthOf(bar.label));
        figureWidth = std::max(figureWidth, type.widthOf(bar.figure));
    }
    constexpr double widestText = 0.4;
    labelWidth = std::min(labelWidth, widestText * area.width());
    figureWidth = std::min(figureWidth, widestText * area.width());
    const double gap = 0.7 * type.em();
    const double pitch = std::min(barEms * type.em(), area.height() / static_cast<double>(plot.bars.size()));
    const double thickness = std::min(type.em(), 0.7 * pitch);

    QRectF row(area.left(), area.top(), area.width(), pitch);
    for (const PlotBar& bar : plot.bars) {
        type.write(painter, {row.left(), row.top(), labelWidth, pitch}, Qt::AlignLeft, bar.label,
                   look.text());
        type.write(painter, {row.right() - figureWidth, row.top(), figureWidth, pitch}, Qt::AlignLeft,
                   bar.figure, look.faintText());
        QRectF track(row.left() + labelWidth + gap, row.center().y() - (thickness / 2),
                     std::max(0.0, row.width() - labelWidth - figureWidth - (2 * gap)), thickness);
        const double radius = thickness / 4;
        painter.setPen(Qt::NoPen);
        painter.setBrush(look.grid());
        painter.drawRoundedRect(track, radius, radius);
        if (bar.share > 0) {
            track.setWidth(track.width() * std::min(bar.share, 1.0));
            painter.setBrush(look.colour(bar.ink));
            painter.drawRoundedRect(track, radius, radius);
        }
        row.translate(0, pitch);
    }
}

} // namespace skylog
