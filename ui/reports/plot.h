#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QPointF>
#include <QString>

#include <cstdint>
#include <optional>
#include <variant>

class QPainter;
class QRectF;

namespace skylog {

/// What a colour stands for; the look decides the colour.
enum class PlotInk : std::uint8_t { Accent, Research, Energy, Damage, Mothership, Neutral };

struct PlotLook {
    bool dark = false;
    QFont font{}; ///< Its size sets the scale of everything. The background is the caller's to paint.

    QColor colour(PlotInk ink) const;
    QColor text() const;
    QColor faintText() const;
    QColor grid() const;
};

struct PlotSeries {
    QString name{};          ///< Shown in a legend when there are several series.
    QList<QPointF> points{}; ///< By ascending x.
    PlotInk ink = PlotInk::Accent;
    bool dashed = false;
};

/// A point worth a ring and a short label, such as a costly move.
struct PlotMark {
    QPointF at;
    QString label{};
    PlotInk ink = PlotInk::Damage;
};

struct PlotTick {
    double at = 0;
    QString label{};
};

struct LinePlot {
    QString title{};
    QString xLabel{};
    QList<PlotSeries> series{};
    QList<PlotMark> marks{};
    QList<PlotTick> xTicks{};      ///< Empty for whole numbers. Those that would collide are left out.
    double yLeast = 0;             ///< The axis starts at the round value at or below this.
    std::optional<double> yMost{}; ///< Without this, the axis ends above the highest point.
    bool percent = false;          ///< Values are fractions of 1.
    QString topLabel{};            ///< Names a dashed line at `yMost`: "win".
};

struct PlotBar {
    QString label{};
    double share = 0; ///< Of the full length, 0 to 1.
    QString figure{}; ///< Written beside it: "75% of 12 games".
    PlotInk ink = PlotInk::Accent;
};

struct BarPlot {
    QString title{};
    QList<PlotBar> bars{};
};

using Plot = std::variant<LinePlot, BarPlot>;

/// The one code that draws on screen, in SVG and in PDF. A plot with no data says so.
void paintPlot(QPainter& painter, const QRectF& target, const Plot& plot, const PlotLook& look = {});
/// The height at which it reads well: a bar plot grows with its bars.
double naturalHeight(const Plot& plot, const PlotLook& look = {});
/// The x value under a point of `target`, for clicking on a line plot.
double xValueAt(const LinePlot& plot, const QRectF& target, QPointF point, const PlotLook& look = {});
/// The title and the figures in words, for a screen reader.
QString describePlot(const Plot& plot);
/// A whole SVG file, on white.
QByteArray plotSvg(const Plot& plot, int width);

} // namespace skylog
