#include "ui/reports/plot_canvas.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <limits>

namespace skylog {
namespace {

/// The smallest of 1, 2, 5, 10, 20... times `unit` that cuts a span into at most `parts`.
double roundStep(double span, double parts, double unit)
{
    double scale = unit;
    while (5 * scale * parts < span) {
        scale *= 10;
    }
    for (const double step : {scale, 2 * scale}) {
        if (step * parts >= span) {
            return step;
        }
    }
    return 5 * scale;
}

/// The ranges of a line plot's axes, and the box that they span.
class Axes {
public:
    Axes(const LinePlot& plot, const QRectF& area, const PlotType& type)
    {
        double highest = 0;
        bool whole = true;
        for (const PlotSeries& series : plot.series) {
            for (const QPointF point : series.points) {
                xLeast_ = std::min(xLeast_, point.x());
                xMost_ = std::max(xMost_, point.x());
                highest = std::max(highest, point.y());
                whole = whole && point.y() == std::floor(point.y());
            }
        }
        xLeast_ = std::min(xLeast_, xMost_);
        if (xMost_ <= xLeast_) {
            xMost_ = xLeast_ + 1;
        }
        constexpr double gridLines = 5;
        const double top = std::max(plot.yMost.value_or(0), highest);
        yStep_ = roundStep(top - plot.yLeast, gridLines, plot.percent || !whole ? 0.01 : 1);
        yLeast_ = std::floor(plot.yLeast / yStep_) * yStep_;
        yMost_ = plot.yMost && top > 0 ? top : std::max(yLeast_ + yStep_, std::ceil(top / yStep_) * yStep_);

        const double labelWidth =
            std::max(type.widthOf(plotValueText(plot, yMost_)), type.widthOf(plotValueText(plot, yStep_)));
        const bool hasTopRow = plot.series.size() > 1 || !plot.topLabel.isEmpty();
        const double bottomRows = plot.xLabel.isEmpty() ? 1 : 1.9;
        box_ = area.adjusted(labelWidth + (0.6 * type.em()), hasTopRow ? type.lineHeight() : type.em() / 2,
                             -type.em(), -bottomRows * type.lineHeight());
    }

    const QRectF& box() const { return box_; }
    double yMost() const { return yMost_; }
    QPointF place(QPointF value) const
    {
        return {box_.left() + ((value.x() - xLeast_) / (xMost_ - xLeast_) * box_.width()),
                box_.bottom() - (std::max(0.0, value.y() - yLeast_) / (yMost_ - yLeast_) * box_.height())};
    }
    double xValue(double x) const
    {
        return xLeast_ +
               (std::clamp((x - box_.left()) / std::max(1.0, box_.width()), 0.0, 1.0) * (xMost_ - xLeast_));
    }

    /// The top is always marked, so a round value just below it gives way.
    QList<double> yTicks() const
    {
        QList<double> ticks;
        for (int step = 0; (step + 0.6) * yStep_ < yMost_ - yLeast_; ++step) {
            ticks << yLeast_ + (step * yStep_);
        }
        return ticks << yMost_;
    }

    QList<PlotTick> wholeXTicks(double labelWidth) const
    {
        const double step = roundStep(xMost_ - xLeast_, std::max(1.0, box_.width() / labelWidth), 1);
        QList<PlotTick> ticks;
        for (auto index = static_cast<qint64>(std::ceil(xLeast_ / step));
             static_cast<double>(index) * step <= xMost_; ++index) {
            const double at = static_cast<double>(index) * step;
            ticks << PlotTick{at, QLocale().toString(at, 'f', 0)};
        }
        return ticks;
    }

private:
    double xLeast_ = std::numeric_limits<double>::max();
    double xMost_ = std::numeric_limits<double>::lowest();
    double yLeast_ = 0;
    double yMost_ = 1;
    double yStep_ = 1;
    QRectF box_;
};

struct LineCanvas {
    QPainter& painter;
    const LinePlot& plot;
    const PlotLook& look;
    QRectF area;
    PlotType type;
    Axes axes;

    /// A box for `text`, centred on x as far as the area allows.
    QRectF labelBox(double x, double top, const QString& text) const
    {
        const double width = type.widthOf(text);
        return {std::max(area.left(), std::min(x - (width / 2), area.right() - width)), top, width,
                type.lineHeight()};
    }

    void paintYAxis() const
    {
        const QRectF& box = axes.box();
        for (const double value : axes.yTicks()) {
            const double y = axes.place({0, value}).y();
            const bool isLimit = value == axes.yMost() && !plot.topLabel.isEmpty();
            painter.setPen(QPen(isLimit || value == 0 ? look.faintText() : look.grid(), 1,
                                isLimit ? Qt::DashLine : Qt::SolidLine));
            painter.drawLine(QPointF(box.left(), y), QPointF(box.right(), y));
            type.write(
                painter,
                {area.left(), y - type.em(), box.left() - area.left() - (0.5 * type.em()), 2 * type.em()},
                Qt::AlignRight, plotValueText(plot, value), look.faintText());
        }
        type.write(painter, {box.left(), area.top(), box.width(), type.lineHeight()},
                   plot.series.size() > 1 ? Qt::AlignRight : Qt::AlignLeft, plot.topLabel, look.faintText());
    }

    void paintXAxis() const
    {
        const QRectF& box = axes.box();
        double taken = std::numeric_limits<double>::lowest();
        for (const PlotTick& tick : plot.xTicks.isEmpty() ? axes.wholeXTicks(2 * type.em()) : plot.xTicks) {
            const QRectF label =
                labelBox(axes.place({tick.at, 0}).x(), box.bottom() + (0.1 * type.em()), tick.label);
            if (label.left() >= taken) {
                type.write(painter, label, Qt::AlignHCenter, tick.label, look.faintText());
                taken = label.right() + (0.4 * type.em());
            }
        }
        type.write(painter, {box.left(), area.bottom() - type.lineHeight(), box.width(), type.lineHeight()},
                   Qt::AlignHCenter, plot.xLabel, look.faintText());
    }

    QPen penOf(const PlotSeries& series) const
    {
        return {look.colour(series.ink), type.em() / 6, series.dashed ? Qt::DashLine : Qt::SolidLine,
                Qt::RoundCap, Qt::RoundJoin};
    }

    void paintSeries(const PlotSeries& series) const
    {
        QPolygonF line;
        for (const QPointF point : series.points) {
            line << axes.place(point);
        }
        if (plot.series.size() == 1 && !line.isEmpty()) {
            QColor wash = look.colour(series.ink);
            wash.setAlphaF(0.12F);
            painter.setPen(Qt::NoPen);
            painter.setBrush(wash);
            painter.drawPolygon(QPolygonF(line) << QPointF(line.back().x(), axes.box().bottom())
                                                << QPointF(line.front().x(), axes.box().bottom()));
        }
        painter.setPen(penOf(series));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolyline(line);
        const bool dotsFit = static_cast<double>(line.size()) * type.em() < axes.box().width();
        if (dotsFit && (!series.dashed || line.size() == 1)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(look.colour(series.ink));
            for (const QPointF point : line) {
                painter.drawEllipse(point, type.em() / 4, type.em() / 4);
            }
        }
    }

    void paintLegend() const
    {
        double x = axes.box().left();
        const double y = area.top() + (type.lineHeight() / 2);
        for (const PlotSeries& series : plot.series) {
            if (series.name.isEmpty()) {
                continue;
            }
            painter.setPen(penOf(series));
            painter.drawLine(QPointF(x, y), QPointF(x + (1.5 * type.em()), y));
            x += 2 * type.em();
            const double width = std::max(0.0, std::min(type.widthOf(series.name), area.right() - x));
            type.write(painter, {x, area.top(), width, type.lineHeight()}, Qt::AlignLeft, series.name,
                       look.text());
            x += width + type.em();
        }
    }

    void paintMark(const PlotMark& mark) const
    {
        const QPointF centre = axes.place(mark.at);
        const double radius = 0.45 * type.em();
        painter.setPen(QPen(look.colour(mark.ink), type.em() / 6));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius, radius);
        const bool low = centre.y() > axes.box().center().y();
        type.write(painter,
                   labelBox(centre.x(), low ? centre.y() - radius - type.lineHeight() : centre.y() + radius,
                            mark.label),
                   Qt::AlignHCenter, mark.label, look.text());
    }
};

} // namespace

QString plotValueText(const LinePlot& plot, double value)
{
    constexpr int digits = 4;
    return plot.percent
               ? QLocale().toString(std::round(value * 1000) / 10, 'g', digits) + u'%'
               : QLocale().toString(std::round(value * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

void paintLines(QPainter& painter, const QRectF& area, const LinePlot& plot, const PlotLook& look)
{
    const PlotType type(look);
    const LineCanvas canvas{painter, plot, look, area, type, Axes(plot, area, type)};
    canvas.paintYAxis();
    canvas.paintXAxis();
    for (const PlotSeries& series : plot.series) {
        canvas.paintSeries(series);
    }
    if (plot.series.size() > 1) {
        canvas.paintLegend();
    }
    for (const PlotMark& mark : plot.marks) {
        canvas.paintMark(mark);
    }
}

double xValueAt(const LinePlot& plot, const QRectF& target, QPointF point, const PlotLook& look)
{
    return Axes(plot, target, PlotType(look)).xValue(point.x());
}

} // namespace skylog
