#include "ui/reports/writers/night_pages.h"

#include "ui/board/picture/art.h"
#include "ui/reports/report_text.h"
#include "ui/reports/writers/pages.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace skylog::report {
namespace {

/// A little more than the page, which leaves no white edge.
constexpr QRectF bleed(0, 0, pageSize.width() + 1, pageSize.height() + 1);

QRectF bandAt(double top, double height)
{
    return {typeArea.left(), top, typeArea.width(), height};
}

TextStyle centred(TextStyle style)
{
    style.alignment = Qt::AlignHCenter;
    return style;
}

void paintShortRule(QPainter& painter, double top)
{
    painter.fillRect(QRectF(typeArea.center().x() - 32, top, 64, 2), starYellow);
}

/// The ships come down in the board's five columns.
void paintInvasion(QPainter& painter)
{
    constexpr std::array depths{150, 62, 112, 44, 178};
    const QRectF hull(-70, 36, pageSize.width() + 140, 112);
    for (std::size_t column = 0; column < depths.size(); ++column) {
        const double x = typeArea.left() + (typeArea.width() * (static_cast<double>(column) + 0.5) / 5);
        const QRectF ship(x - 27, hull.bottom() + depths[column] - 27, 54, 54);
        QLinearGradient wake(0, hull.bottom(), 0, ship.center().y());
        wake.setColorAt(0, nightBlue);
        wake.setColorAt(1, QColor(0x4d, 0x2c, 0x78));
        painter.setPen(Qt::NoPen);
        painter.setBrush(wake);
        painter.drawPolygon(QPolygonF{{{x - 3, hull.bottom()},
                                       {x + 3, hull.bottom()},
                                       {x + 17, ship.center().y() - 4},
                                       {x - 17, ship.center().y() - 4}}});
        paintArt(painter, ship, column == 3 ? Art::ShipWhite : Art::ShipPurple);
    }
    paintArt(painter, hull, Art::Mothership);
}

} // namespace

void paintTitlePage(QPainter& painter, const Report& report)
{
    paintCityscape(painter, bleed, report.city, 230, 4.5);
    paintInvasion(painter);
    write(painter, bandAt(430, 30), ReportText::tr("A campaign of Under Falling Skies"),
          centred({Face::Capitals, 14, starYellow, true}));
    const QRectF box = bandAt(474, 200);
    const TextStyle title =
        centred({.face = Face::Serif, .pixels = 58, .colour = Qt::white, .bold = true, .leading = 1.12});
    const double below =
        box.top() + write(painter, box, report.title, fitted(report.title, title, box.size())) + 26;
    paintShortRule(painter, below);
    write(painter, bandAt(below + 24, 70), report.subtitle,
          centred({Face::Serif, 20, moonlight, false, true}));
}

void paintFinale(QPainter& painter, const Finale& finale)
{
    paintCityscape(painter, bleed, finale.city, 230, 4.5);
    write(painter, bandAt(140, 60), finale.verdict, centred({Face::Serif, 40, Qt::white, true}));
    write(painter, bandAt(212, 120).adjusted(50, 0, -50, 0), finale.text,
          centred({Face::Serif, 18, moonlight, false, true, 1.5}));
    write(painter, bandAt(352, 24), finale.score.label, centred({Face::Capitals, 14, starYellow, true}));
    write(painter, bandAt(376, 160), finale.score.value,
          centred({Face::Sans, 136, starYellow, true, false, 1.1}));
    paintShortRule(painter, 556);
    QRectF cell = bandAt(592, 42);
    cell.setWidth(cell.width() / static_cast<double>(std::max<qsizetype>(1, finale.figures.size())));
    TextStyle value = centred({Face::Sans, 28, Qt::white, true});
    for (const Fact& figure : finale.figures) {
        value = fitted(figure.value, value, cell.size());
    }
    for (const Fact& figure : finale.figures) {
        write(painter, cell, figure.value, value);
        write(painter, cell.translated(0, 42), figure.label, centred({Face::Sans, 13, Qt::white}));
        cell.translate(cell.width(), 0);
    }
    const QRectF foot(0, pageSize.height() - 44, bleed.width(), 46);
    painter.fillRect(foot, QColor(0x0b, 0x0e, 0x1a));
    write(painter, bandAt(foot.top() + 12, 20), colophon(), centred({Face::Sans, 11, moonlight}));
}

double paintBanner(QPainter& painter, const Part& part)
{
    const QRectF banner(0, 0, bleed.width(), 222);
    paintCityscape(painter, banner, part.city, 76, 2.6);
    const TextStyle label{Face::Capitals, 12, starYellow, true};
    const QRectF box = bandAt(76, 62);
    const TextStyle title = fitted(part.title, {Face::Serif, 36, Qt::white, true, false, 1.15}, box.size());
    const double textEnd = box.left() + std::max(widthOf(part.title, title), widthOf(part.label, label)) + 24;
    paintRaiders(painter, {QPointF(textEnd, 24), QPointF(banner.right() - 40, 130)}, part.city, 30);
    write(painter, bandAt(54, 20), part.label, label);
    write(painter, box, part.title, title);
    return banner.height();
}

} // namespace skylog::report
