#include "ui/common/plot_view.h"

#include "ui/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace skylog {
namespace {

PlotLook themedPlotLook()
{
    return {.dark = theme::isDark(), .font = theme::font(Type::Caption)};
}

} // namespace

PlotView::PlotView(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    theme::follow(this, [this] { fitHeight(); });
}

void PlotView::setPlot(Plot plot)
{
    plot_ = std::move(plot);
    setAccessibleName(describePlot(plot_));
    fitHeight();
}

void PlotView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintPlot(painter, rect(), plot_, themedPlotLook());
}

void PlotView::mousePressEvent(QMouseEvent* event)
{
    if (const auto* lines = std::get_if<LinePlot>(&plot_)) {
        emit clickedAt(xValueAt(*lines, rect(), event->position(), themedPlotLook()));
    }
}

void PlotView::fitHeight()
{
    setMinimumHeight(qCeil(naturalHeight(plot_, themedPlotLook())));
    update();
}

} // namespace skylog
