#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "ui/reports/summary_text.h"
#include "ui/reports/track_plots.h"

#include <QImage>
#include <QPainter>
#include <QSvgRenderer>
#include <QTest>

namespace skylog {
namespace {

QImage blankImage()
{
    QImage image(400, 200, QImage::Format_RGB32);
    image.fill(Qt::white);
    return image;
}

QImage painted(const Plot& plot)
{
    QImage image = blankImage();
    QPainter painter(&image);
    paintPlot(painter, image.rect(), plot);
    painter.end();
    return image;
}

int pixelsOf(const QImage& image, PlotInk ink)
{
    const QRgb wanted = PlotLook().colour(ink).rgb();
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += image.pixel(x, y) == wanted ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT

private slots:
    void tracksRunFromTheStartToTheEndOfEachRound()
    {
        const QList<Plot> plots = trackPlots(chronicle::courseOf(Game(loadCase("first-round"))));
        QStringList described;
        for (const Plot& plot : plots) {
            described << describePlot(plot);
        }
        QCOMPARE(described,
                 (QStringList{"Research: 0 → 2", "Energy: 2 → 4", "Damage: 0 → 0", "Mothership: 0 → 1"}));
    }

    void aCityFromAPackGoesByItsName()
    {
        QCOMPARE(cityText({"salt-mine", "Wieliczka", "Wieliczka"}), "Wieliczka");
    }

    void timePlayedIsGivenToTheNearestMinute()
    {
        QCOMPARE((QStringList{durationText(0), durationText(5), durationText(89), durationText(3590),
                              durationText(4500)}),
                 (QStringList{"", "1 min", "1 min", "1 h", "1 h 15 min"}));
    }

    void aBarIsAsLongAsItsShare()
    {
        const auto length = [](double share) {
            return pixelsOf(painted(BarPlot{.bars = {{.share = share}}}), PlotInk::Accent);
        };
        QCOMPARE(length(0), 0);
        QVERIFY(length(1) > 1000);
        QVERIFY(std::abs((2 * length(0.5)) - length(1)) < length(1) / 20);
    }

    void aLinePlotDrawsOnePointOrMany()
    {
        QCOMPARE(pixelsOf(painted(LinePlot{}), PlotInk::Accent), 0);
        QVERIFY(pixelsOf(painted(LinePlot{.series = {{.points = {{3, 0}}}}}), PlotInk::Accent) > 0);
        QVERIFY(pixelsOf(painted(LinePlot{.series = {{.points = {{0, 0.5}, {90000, 0.5}}}}, .percent = true}),
                         PlotInk::Accent) > 200);
    }

    void aClickFindsItsXValue()
    {
        const LinePlot plot{.series = {{.points = {{10, 1}, {20, 2}}}}};
        const QRectF target(0, 0, 1000, 200);
        QCOMPARE(xValueAt(plot, target, {0, 50}), 10.0);
        QCOMPARE(xValueAt(plot, target, {1000, 50}), 20.0);
        QCOMPARE(qRound(xValueAt(plot, target, {500, 50})), 15);
    }

    void anSvgKeepsTypedTextAsText()
    {
        const QByteArray svg = plotSvg(BarPlot{"<b>&", {{"Żółć’\"&<i>", 1}}}, 400);
        QSvgRenderer renderer(svg);
        QVERIFY(renderer.isValid());
        QVERIFY(svg.contains("&lt;i&gt;") && !svg.contains("<b>"));
        QImage image = blankImage();
        QPainter painter(&image);
        renderer.render(&painter);
        painter.end();
        QVERIFY(pixelsOf(image, PlotInk::Accent) > 1000);
    }
};

SKYLOG_TEST(PlotsTest)

} // namespace skylog

#include "plots_test.moc"
