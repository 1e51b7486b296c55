#include "ui/reports/plot.h"

#include "ui/reports/plot_canvas.h"
#include "ui/reports/report_text.h"

#include <QBuffer>
#include <QFontInfo>
#include <QFontMetricsF>
#include <QPainter>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

QString titleOf(const Plot& plot)
{
    return std::visit([](const auto& kind) { return kind.title; }, plot);
}

bool hasNoData(const Plot& plot)
{
    if (const auto* lines = std::get_if<LinePlot>(&plot)) {
        return std::ranges::all_of(lines->series,
                                   [](const PlotSeries& series) { return series.points.isEmpty(); });
    }
    return std::get<BarPlot>(plot).bars.isEmpty();
}

QString noDataText()
{
    return ReportText::tr("Nothing to show yet");
}

QString describeSeries(const LinePlot& plot, const PlotSeries& series)
{
    constexpr qsizetype mostValues = 20;
    const qsizetype count = series.points.size();
    const qsizetype shown = std::min(count, mostValues);
    QStringList values;
    for (qsizetype index = 0; index < shown; ++index) {
        values << plotValueText(plot, series.points[shown == 1 ? 0 : index * (count - 1) / (shown - 1)].y());
    }
    return (series.name.isEmpty() ? QString() : series.name + u' ') + values.join(QStringLiteral(" → "));
}

} // namespace

QColor PlotLook::colour(PlotInk ink) const
{
    switch (ink) {
    case PlotInk::Accent: return QColor::fromRgb(dark ? 0x9ccbff : 0x2148b8);
    case PlotInk::Research: return QColor::fromRgb(dark ? 0x58d68d : 0x1b8a4f);
    case PlotInk::Energy: return QColor::fromRgb(dark ? 0xffd447 : 0xa87900);
    case PlotInk::Damage: return QColor::fromRgb(dark ? 0xff8a8a : 0xc2303a);
    case PlotInk::Mothership: return QColor::fromRgb(dark ? 0xdd8ff0 : 0x8b3aa6);
    case PlotInk::Neutral: break;
    }
    return faintText();
}

QColor PlotLook::text() const
{
    return QColor::fromRgb(dark ? 0xeceef5 : 0x161a26);
}

QColor PlotLook::faintText() const
{
    return QColor::fromRgb(dark ? 0xa6aec4 : 0x4f586e);
}

QColor PlotLook::grid() const
{
    return QColor::fromRgb(dark ? 0x323a52 : 0xdfe3ec);
}

PlotType::PlotType(const PlotLook& look) : font_(look.font)
{
    // Points would come out at another size on each kind of device.
    font_.setPixelSize(look.font.pixelSize() > 0 ? look.font.pixelSize() : QFontInfo(look.font).pixelSize());
}

double PlotType::widthOf(const QString& text) const
{
    return std::ceil(QFontMetricsF(font_).horizontalAdvance(text)) + 1;
}

void PlotType::write(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                     const QColor& colour, bool bold) const
{
    QFont font = font_;
    font.setBold(bold);
    painter.setFont(font);
    painter.setPen(colour);
    QTextOption option(alignment | Qt::AlignVCenter);
    option.setWrapMode(QTextOption::NoWrap);
    painter.drawText(box, QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, box.width()),
                     option);
}

void paintPlot(QPainter& painter, const QRectF& target, const Plot& plot, const PlotLook& look)
{
    const PlotType type(look);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF area = target;
    if (!titleOf(plot).isEmpty()) {
        type.write(painter, {target.topLeft(), QSizeF(target.width(), type.lineHeight())}, Qt::AlignLeft,
                   titleOf(plot), look.text(), true);
        area.setTop(area.top() + (titleEms * type.em()));
    }
    if (hasNoData(plot)) {
        type.write(painter, area, Qt::AlignHCenter, noDataText(), look.faintText());
    } else if (const auto* lines = std::get_if<LinePlot>(&plot)) {
        paintLines(painter, area, *lines, look);
    } else {
        paintBars(painter, area, std::get<BarPlot>(plot), look);
    }
    painter.restore();
}

double naturalHeight(const Plot& plot, const PlotLook& look)
{
    constexpr double lineEms = 12;
    const auto* bars = std::get_if<BarPlot>(&plot);
    const double body =
        bars == nullptr ? lineEms : barEms * static_cast<double>(std::max<qsizetype>(1, bars->bars.size()));
    return std::ceil((titleEms + body) * PlotType(look).em());
}

QString describePlot(const Plot& plot)
{
    QStringList parts;
    if (hasNoData(plot)) {
        parts << noDataText();
    } else if (const auto* lines = std::get_if<LinePlot>(&plot)) {
        for (const PlotSeries& series : lines->series) {
            parts << describeSeries(*lines, series);
        }
    } else {
        for (const PlotBar& bar : std::get<BarPlot>(plot).bars) {
            parts << bar.label + QStringLiteral(" – ") + bar.figure;
        }
    }
    return (titleOf(plot).isEmpty() ? QString() : titleOf(plot) + QStringLiteral(": ")) +
           parts.join(QStringLiteral("; "));
}

QByteArray plotSvg(const Plot& plot, int width)
{
    constexpr int fontPixels = 13;
    constexpr int margin = 4;
    PlotLook look;
    // With a list of families, a reader who lacks the first still gets a like one.
    look.font.setFamily(QFontInfo(look.font).family() + QStringLiteral(", Verdana, sans-serif"));
    look.font.setPixelSize(fontPixels);
    const QRect page(0, 0, width, static_cast<int>(naturalHeight(plot, look)) + (2 * margin));

    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(page.size());
    svg.setViewBox(page);
    svg.setTitle(QStringLiteral("Skylog"));
    svg.setDescription(QStringLiteral("Skylog"));
    QPainter painter(&svg);
    painter.fillRect(page, Qt::white);
    paintPlot(painter, page.adjusted(margin, margin, -margin, -margin), plot, look);
    painter.end();
    return buffer.data();
}

} // namespace skylog
