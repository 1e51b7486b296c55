#include "ui/reports/pdf_pages.h"
#include "ui/reports/report.h"

#include <QFontMetricsF>
#include <QImageReader>

#include <algorithm>
#include <numeric>
#include <utility>

namespace skylog::report {
namespace {

constexpr QRgb nightBlue = 0x1b2030;
constexpr QRgb starYellow = 0xffd447;
constexpr QRgb paleGrey = 0xeceff5;
constexpr double cellPadding = 5;
constexpr double blockGap = 12;

/// Each column gets what its longest text needs; if they do not all fit, the widest give way.
QList<double> columnWidths(const Table& table, const TextStyle& head, const TextStyle& body, double total)
{
    const QFontMetricsF headMetrics(head.font());
    const QFontMetricsF bodyMetrics(body.font());
    QList<double> widths;
    for (qsizetype column = 0; column < table.head.size(); ++column) {
        double widest = headMetrics.horizontalAdvance(table.head[column]);
        for (const QStringList& row : table.rows) {
            widest = std::max(widest, bodyMetrics.horizontalAdvance(row.value(column)));
        }
        widths << std::min(total, widest + (2 * cellPadding) + 2);
    }
    const auto sum = [&widths] { return std::accumulate(widths.begin(), widths.end(), 0.0); };
    while (sum() > total) {
        *std::ranges::max_element(widths) -= 1;
    }
    const double spare = (total - sum()) / static_cast<double>(widths.size());
    for (double& width : widths) {
        width += spare;
    }
    return widths;
}

QImage printableImage(const QByteArray& bytes)
{
    constexpr int mostPixels = 1600;
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > mostPixels) {
        reader.setScaledSize(size.scaled(mostPixels, mostPixels, Qt::KeepAspectRatio));
    }
    return reader.read();
}

class PdfWriter {
public:
    explicit PdfWriter(const Report& report) : pages_(report.title)
    {
        const TextStyle title{.pixels = 30, .colour = Qt::white, .bold = true, .leading = 1.25};
        const TextStyle subtitle{.pixels = 15, .colour = QColor::fromRgb(starYellow), .leading = 1.9};
        const double band = pages_.top() + PdfPages::heightOf(report.title, title, pages_.width()) +
                            PdfPages::heightOf(report.subtitle, subtitle, pages_.width()) + 24;
        pages_.painter().fillRect(QRectF(0, 0, pages_.page().width() + 1, band), QColor::fromRgb(nightBlue));
        pages_.painter().fillRect(QRectF(0, band, pages_.page().width() + 1, 4), QColor::fromRgb(starYellow));
        pages_.flow(report.title, title);
        pages_.flow(report.subtitle, subtitle);
        pages_.advance(40);
    }

    QByteArray finish() { return pages_.finish(); }

    /// A heading waits for what follows, so that they start on the same page.
    void operator()(const Heading& heading) { headings_ << heading; }

    void operator()(const Paragraph& paragraph)
    {
        const TextStyle story{.pixels = 14, .colour = look_.text(), .serif = true, .leading = 1.55};
        begin(2 * story.lineHeight());
        pages_.flow(paragraph.text, story);
        pages_.advance(blockGap);
    }

    void operator()(const Facts& facts)
    {
        const TextStyle label{.colour = look_.faintText(), .leading = 1.6};
        const TextStyle value{.colour = look_.text(), .leading = 1.6};
        double labelWidth = 0;
        for (const Fact& fact : facts.facts) {
            labelWidth = std::max(labelWidth, QFontMetricsF(label.font()).horizontalAdvance(fact.label) + 24);
        }
        for (const Fact& fact : facts.facts) {
            const double height = PdfPages::heightOf(fact.value, value, pages_.width() - labelWidth);
            begin(height);
            pages_.write(fact.label, label, {PdfPages::left(), pages_.top()}, labelWidth);
            pages_.write(fact.value, value, {PdfPages::left() + labelWidth, pages_.top()},
                         pages_.width() - labelWidth);
            pages_.advance(height);
        }
        pages_.advance(blockGap);
    }

    void operator()(const Table& table)
    {
        const TextStyle head{.pixels = 11, .colour = look_.faintText(), .bold = true};
        const TextStyle body{.pixels = 11, .colour = look_.text()};
        const QList<double> widths = columnWidths(table, head, body, pages_.width());
        const auto writeHead = [&] {
            writeRow(table.head, widths, head, rowHeight(table.head, widths, head));
        };
        constexpr qsizetype rowsKeptTogether = 12;
        begin(static_cast<double>(std::min(table.rows.size(), rowsKeptTogether) + 1) *
              rowHeight({}, {}, body));
        writeHead();
        for (const QStringList& row : table.rows) {
            const double height = rowHeight(row, widths, body);
            if (pages_.makeRoom(height)) {
                writeHead();
            }
            writeRow(row, widths, body, height);
        }
        pages_.advance(blockGap);
    }

    void operator()(const Plots& plots)
    {
        constexpr double gutter = 24;
        const qsizetype abreast = plots.twoAbreast ? 2 : 1;
        const double width = plots.twoAbreast ? (pages_.width() - gutter) / 2 : pages_.width();
        for (qsizetype index = 0; index < plots.plots.size(); ++index) {
            const double height =
                std::min(naturalHeight(plots.plots[index], look_), 0.7 * pages_.page().height());
            const qsizetype column = index % abreast;
            if (column == 0) {
                // Small plots belong together, two rows at a time.
                begin(plots.twoAbreast && index % 4 == 0 ? (2 * height) + blockGap : height);
            }
            paintPlot(pages_.painter(),
                      {PdfPages::left() + (static_cast<double>(column) * (width + gutter)), pages_.top(),
                       width, height},
                      plots.plots[index], look_);
            if (column + 1 == abreast || index + 1 == plots.plots.size()) {
                pages_.advance(height + blockGap);
            }
        }
    }

    void operator()(const Quote& quote)
    {
        const TextStyle text{.colour = look_.text(), .leading = 1.5};
        begin(3 * text.lineHeight());
        if (!quote.label.isEmpty()) {
            pages_.flow(quote.label,
                        {.pixels = 11, .colour = look_.faintText(), .bold = true, .leading = 1.7},
                        QColor::fromRgb(starYellow));
        }
        pages_.flow(quote.text, text, QColor::fromRgb(starYellow));
        pages_.advance(blockGap);
    }

    void operator()(const Picture& picture)
    {
        constexpr double tallest = 340;
        const TextStyle caption{.pixels = 11, .colour = look_.faintText(), .leading = 2};
        const QImage image = printableImage(picture.bytes);
        const QSizeF size =
            image.isNull()
                ? QSizeF(0, 0)
                : QSizeF(image.size())
                      .scaled(pages_.width(), std::min<double>(tallest, image.height()), Qt::KeepAspectRatio);
        begin(size.height() + caption.lineHeight());
        pages_.painter().drawImage(QRectF({PdfPages::left(), pages_.top()}, size), image);
        pages_.advance(size.height());
        pages_.flow(picture.caption, caption);
        pages_.advance(blockGap);
    }

private:
    /// Makes room for the first `height` of a block, under any headings that wait.
    void begin(double height)
    {
        constexpr double headingRoom = 50;
        pages_.makeRoom(height + (headingRoom * static_cast<double>(headings_.size())));
        for (const Heading& heading : std::exchange(headings_, {})) {
            pages_.advance(heading.minor ? 4 : 10);
            pages_.flow(heading.text, {.pixels = heading.minor ? 14 : 18,
                                       .colour = heading.minor ? look_.text() : look_.colour(PlotInk::Accent),
                                       .bold = true});
            pages_.advance(8);
        }
    }

    static double rowHeight(const QStringList& cells, const QList<double>& widths, const TextStyle& style)
    {
        double height = style.lineHeight();
        for (qsizetype column = 0; column < cells.size(); ++column) {
            height = std::max(height,
                              PdfPages::heightOf(cells[column], style, widths[column] - (2 * cellPadding)));
        }
        return height + (1.6 * cellPadding);
    }

    void writeRow(const QStringList& cells, const QList<double>& widths, const TextStyle& style,
                  double height)
    {
        const QRectF row(PdfPages::left(), pages_.top(), pages_.width(), height);
        if (style.bold) {
            pages_.painter().fillRect(row, QColor::fromRgb(paleGrey));
        }
        pages_.painter().fillRect(QRectF(row.left(), row.bottom() - 0.7, row.width(), 0.7), look_.grid());
        double x = row.left();
        for (qsizetype column = 0; column < cells.size(); ++column) {
            pages_.write(cells[column], style, {x + cellPadding, row.top() + (0.8 * cellPadding)},
                         widths[column] - (2 * cellPadding));
            x += widths[column];
        }
        pages_.advance(height);
    }

    PdfPages pages_;
    PlotLook look_{.font = TextStyle{.pixels = 12}.font()};
    QList<Heading> headings_;
};

} // namespace

QByteArray toPdf(const Report& report)
{
    PdfWriter writer(report);
    for (const Block& block : report.blocks) {
        std::visit(writer, block);
    }
    return writer.finish();
}

} // namespace skylog::report
