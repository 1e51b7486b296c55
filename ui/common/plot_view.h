#pragma once

#include "ui/reports/plot.h"

#include <QWidget>

namespace skylog {

/// A plot on screen, in the theme's colours, with its figures in words for a screen reader.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    void setPlot(Plot plot);
    [[nodiscard]] const Plot& plot() const { return plot_; }

signals:
    /// A line plot was clicked at this x value.
    void clickedAt(double x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void fitHeight();

    Plot plot_;
};

} // namespace skylog
