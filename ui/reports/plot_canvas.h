#pragma once

#include "ui/reports/plot.h"

#include <QRectF>

namespace skylog {

/// The measures of a look's font, in which a plot is laid out.
class PlotType {
public:
    explicit PlotType(const PlotLook& look);

    double em() const { return font_.pixelSize(); }
    double lineHeight() const { return 1.5 * em(); }
    double widthOf(const QString& text) const;
    /// One line, centred vertically, and shortened if it does not fit.
    void write(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               const QColor& colour, bool bold = false) const;

private:
    QFont font_;
};

// Each draws below the title.
void paintLines(QPainter& painter, const QRectF& area, const LinePlot& plot, const PlotLook& look);
void paintBars(QPainter& painter, const QRectF& area, const BarPlot& plot, const PlotLook& look);

/// A value of the y axis, as its labels write it.
QString plotValueText(const LinePlot& plot, double value);

inline constexpr double titleEms = 2.0;
inline constexpr double barEms = 2.1;

} // namespace skylog
