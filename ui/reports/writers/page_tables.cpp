#include "ui/reports/writers/page_tables.h"

#include "ui/reports/pictures/photo.h"
#include "ui/reports/report_text.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace skylog::report {
namespace {

constexpr double cellPadding = 5;
constexpr QColor paleGrey{0xf1, 0xf3, 0xf8};

/// Each column gets what its longest text needs; if they do not all fit, the widest give way.
QList<double> columnWidths(const Table& table, const TextStyle& head, const TextStyle& body)
{
    const QFontMetricsF bodyMetrics(body.font());
    QList<double> widths;
    for (qsizetype column = 0; column < table.head.size(); ++column) {
        double widest = widthOf(table.head[column], head);
        for (const QStringList& row : table.rows) {
            widest = std::max(widest, bodyMetrics.horizontalAdvance(row.value(column)));
        }
        widths << std::min(typeArea.width(), widest + (2 * cellPadding) + 2);
    }
    const auto sum = [&widths] { return std::accumulate(widths.begin(), widths.end(), 0.0); };
    while (sum() > typeArea.width()) {
        *std::ranges::max_element(widths) -= 1;
    }
    const double spare = (typeArea.width() - sum()) / static_cast<double>(widths.size());
    for (double& width : widths) {
        width += spare;
    }
    return widths;
}

double rowHeight(const QStringList& cells, const QList<double>& widths, const TextStyle& style)
{
    double height = style.lineHeight();
    for (qsizetype column = 0; column < cells.size(); ++column) {
        height = std::max(height, heightOf(cells[column], style, widths[column] - (2 * cellPadding)));
    }
    return height + (1.6 * cellPadding);
}

void setRow(Pages& pages, const QStringList& cells, const QList<double>& widths, const TextStyle& style,
            double height)
{
    QRectF cell(typeArea.left(), pages.top(), typeArea.width(), height);
    if (style.bold) {
        pages.painter().fillRect(cell, paleGrey);
    }
    pages.painter().fillRect(cell.adjusted(0, height - 0.7, 0, 0), PlotLook().grid());
    for (qsizetype column = 0; column < cells.size(); ++column) {
        cell.setWidth(widths[column]);
        write(pages.painter(), cell.adjusted(cellPadding, 0.8 * cellPadding, -cellPadding, 0), cells[column],
              style);
        cell.translate(cell.width(), 0);
    }
    pages.advance(height);
}

void setMilestone(Pages& pages, const Milestone& milestone, bool last)
{
    QPainter& painter = pages.painter();
    const double left = typeArea.left();
    const double spine = left + 92;
    const TextStyle small{.pixels = 11, .colour = faintInk};
    const double textWidth = 305;
    const double height = 24 + heightOf(milestone.details, small, textWidth + 110);
    const double lead = milestone.chapter.isEmpty() ? 0 : 24;
    pages.makeRoom(lead + height);
    const double top = pages.top() + lead;
    painter.fillRect(QRectF(spine - 0.75, pages.top(), 1.5, lead + (last ? 10 : height + 0.5)),
                     PlotLook().grid());
    write(painter, {spine + 18, top - 21, textWidth, 20}, milestone.chapter,
          {Face::Capitals, 10, faintInk, true});

    const QColor colour = PlotLook().colour(milestone.ink);
    // A ring as well as a colour tells a loss from a win.
    painter.setPen(QPen(colour, 2));
    painter.setBrush(milestone.ink == PlotInk::Research ? colour : Qt::white);
    painter.drawEllipse(QPointF(spine, top + 10), 4.5, 4.5);
    const auto line = [&](double from, double width, const QString& text, TextStyle style,
                          Qt::Alignment alignment) {
        style.leading = 20.0 / style.pixels;
        style.alignment = alignment;
        write(painter, {from, top, width, 20}, text, style);
    };
    line(left, 78, milestone.date, small, Qt::AlignRight);
    line(spine + 18, textWidth, milestone.title, {Face::Serif, 15, printersInk, true}, Qt::AlignLeft);
    line(typeArea.right() - 215, 120, milestone.result, {Face::Sans, 12, colour, true}, Qt::AlignRight);
    line(typeArea.right() - 90, 40, milestone.points, {Face::Sans, 12, faintInk}, Qt::AlignRight);
    line(typeArea.right() - 40, 40, milestone.total, {Face::Sans, 13, printersInk, true}, Qt::AlignRight);
    write(painter, {spine + 18, top + 19, textWidth + 110, height}, milestone.details, small);
    pages.advance(lead + height);
}

/// Side by side at one height, as wide as the page allows.
void setPhotoRow(Pages& pages, const QList<Picture>& pictures)
{
    constexpr double gutter = 12;
    constexpr double tallest = 270;
    constexpr double narrowestCaption = 140;
    const TextStyle caption{Face::Serif, 12, faintInk, false, true, 1.35, Qt::AlignHCenter};
    QList<QImage> images;
    QList<double> aspects;
    for (const Picture& picture : pictures) {
        images << photoImage(picture.bytes, picture.quarterTurns, printedPhotoSize);
        aspects << (images.last().isNull() ? 1.0 : 1.0 * images.last().width() / images.last().height());
    }
    const double gutters = gutter * static_cast<double>(pictures.size() - 1);
    const double aspect = std::accumulate(aspects.begin(), aspects.end(), 0.0);
    double height = std::min(tallest, (typeArea.width() - gutters) / aspect);
    // Somewhat smaller is better than a gap at the foot of the page.
    if (const double room = pages.room().height() - (3 * caption.lineHeight()); room > 0.7 * height) {
        height = std::min(height, room);
    }
    const auto captionWidth = [&](qsizetype index) {
        return pictures.size() == 1 ? typeArea.width() : std::max(narrowestCaption, aspects[index] * height);
    };
    double captions = 0;
    for (qsizetype index = 0; index < pictures.size(); ++index) {
        captions = std::max(captions, heightOf(pictures[index].caption, caption, captionWidth(index)));
    }
    pages.makeRoom(height + captions + 6);
    QRectF frame(typeArea.center().x() - (((aspect * height) + gutters) / 2), pages.top(), 0, height);
    for (qsizetype index = 0; index < pictures.size(); ++index) {
        frame.setWidth(aspects[index] * height);
        pages.painter().drawImage(frame, images[index]);
        write(pages.painter(),
              {frame.center().x() - (captionWidth(index) / 2), frame.bottom() + 6, captionWidth(index),
               captions},
              pictures[index].caption, caption);
        frame.translate(frame.width() + gutter, 0);
    }
    pages.advance(height + captions + 6 + gutter);
}

} // namespace

void setInRows(Pages& pages, const Facts& facts)
{
    const TextStyle label{.pixels = 13, .colour = faintInk, .leading = 1.6};
    const TextStyle value{.pixels = 13, .leading = 1.6};
    double labelWidth = 0;
    for (const Fact& fact : facts.facts) {
        labelWidth = std::max(labelWidth, widthOf(fact.label, label) + 24);
    }
    for (const Fact& fact : facts.facts) {
        const double height = heightOf(fact.value, value, typeArea.width() - labelWidth);
        pages.makeRoom(height);
        write(pages.painter(), pages.room(), fact.label, label);
        write(pages.painter(), pages.room().adjusted(labelWidth, 0, 0, 0), fact.value, value);
        pages.advance(height);
    }
}

void setInRows(Pages& pages, const Table& table)
{
    const TextStyle head{.pixels = 11, .colour = faintInk, .bold = true};
    const TextStyle body{.pixels = 11};
    const QList<double> widths = columnWidths(table, head, body);
    const auto setHead = [&] {
        setRow(pages, table.head, widths, head, rowHeight(table.head, widths, head));
    };
    setHead();
    for (const QStringList& row : table.rows) {
        const double height = rowHeight(row, widths, body);
        if (pages.makeRoom(height)) {
            setHead();
        }
        setRow(pages, row, widths, body, height);
    }
}

void setInRows(Pages& pages, const Team& team)
{
    constexpr double gutter = 14;
    constexpr double padding = 13;
    const double width = (typeArea.width() - gutter) / 2;
    const TextStyle text{Face::Serif, 13, printersInk};
    for (qsizetype first = 0; first < team.portraits.size(); first += 2) {
        const QList<Portrait> pair = team.portraits.mid(first, 2);
        double height = 0;
        for (const Portrait& portrait : pair) {
            height =
                std::max(height, 44 + (2 * padding) + heightOf(portrait.text, text, width - (2 * padding)));
        }
        pages.makeRoom(height);
        QRectF card(typeArea.left(), pages.top(), width, height);
        for (const Portrait& portrait : pair) {
            pages.painter().fillRect(card, paleGrey);
            pages.painter().fillRect(QRectF(card.topLeft(), QSizeF(width, 2.5)), nightBlue);
            const QRectF inside = card.adjusted(padding, padding, -padding, 0);
            write(pages.painter(), inside, portrait.name, {Face::Serif, 18, printersInk, true, false, 1.2});
            write(pages.painter(), inside.translated(0, 23), portrait.role,
                  {.pixels = 11, .colour = faintInk});
            write(pages.painter(), inside.translated(0, 44), portrait.text, text);
            card.translate(width + gutter, 0);
        }
        pages.advance(height + gutter);
    }
}

void setInRows(Pages& pages, const Timeline& timeline)
{
    const TextStyle head{.pixels = 10, .colour = faintInk, .alignment = Qt::AlignRight};
    write(pages.painter(), {typeArea.right() - 110, pages.top() + 4, 60, 16}, ReportText::tr("points"), head);
    write(pages.painter(), {typeArea.right() - 48, pages.top() + 4, 48, 16}, ReportText::tr("total"), head);
    for (const Milestone& milestone : timeline.milestones) {
        setMilestone(pages, milestone, &milestone == &timeline.milestones.last());
    }
}

void setInRows(Pages& pages, const Pictures& pictures)
{
    for (qsizetype first = 0; first < pictures.pictures.size();) {
        const qsizetype count = pictures.pictures.size() - first == 3 ? 3 : 2;
        setPhotoRow(pages, pictures.pictures.mid(first, count));
        first += count;
    }
}

} // namespace skylog::report
