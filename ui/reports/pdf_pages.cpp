#include "ui/reports/pdf_pages.h"

#include "ui/reports/report.h"

#include <QTextLayout>

#include <memory>

namespace skylog::report {
namespace {

constexpr double pageMargin = 64;

/// Its lines all lie at the origin, for the caller to place.
std::unique_ptr<QTextLayout> wrapText(QString text, const TextStyle& style, double width)
{
    auto layout =
        std::make_unique<QTextLayout>(text.remove(u'\r').replace(u'\n', QChar::LineSeparator), style.font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
    }
    layout->endLayout();
    return layout;
}

void drawTextLine(QPainter& painter, const QTextLine& line, const TextStyle& style, QPointF at)
{
    painter.setPen(style.colour);
    line.draw(&painter, at + QPointF(0, (style.lineHeight() - line.height()) / 2));
}

} // namespace

QFont TextStyle::font() const
{
    QFont font = serif ? QFont(QStringLiteral("Georgia")) : QFont();
    font.setStyleHint(serif ? QFont::Serif : QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

PdfPages::PdfPages(const QString& title) : pdf_(&buffer_), top_(pageMargin)
{
    buffer_.open(QIODevice::WriteOnly);
    pdf_.setResolution(96);
    pdf_.setPageSize(QPageSize(QPageSize::A4));
    pdf_.setPageMargins({});
    pdf_.setTitle(title);
    pdf_.setCreator(QStringLiteral("Skylog"));
    painter_.begin(&pdf_);
}

QRectF PdfPages::page() const
{
    return {0, 0, static_cast<double>(pdf_.width()), static_cast<double>(pdf_.height())};
}

double PdfPages::left()
{
    return pageMargin;
}

double PdfPages::width() const
{
    return page().width() - (2 * pageMargin);
}

double PdfPages::bottom() const
{
    return page().height() - (1.2 * pageMargin);
}

bool PdfPages::makeRoom(double height)
{
    if (top_ + height <= bottom() || top_ <= pageMargin) {
        return false;
    }
    writeFooter();
    pdf_.newPage();
    ++pageNumber_;
    top_ = pageMargin;
    return true;
}

double PdfPages::heightOf(const QString& text, const TextStyle& style, double width)
{
    return wrapText(text, style, width)->lineCount() * style.lineHeight();
}

void PdfPages::write(const QString& text, const TextStyle& style, QPointF at, double width)
{
    const auto layout = wrapText(text, style, width);
    for (int index = 0; index < layout->lineCount() && at.y() < bottom(); ++index) {
        drawTextLine(painter_, layout->lineAt(index), style, at);
        at.ry() += style.lineHeight();
    }
}

void PdfPages::flow(const QString& text, const TextStyle& style, const QColor& rule)
{
    const double indent = rule.isValid() ? 16 : 0;
    const auto layout = wrapText(text, style, width() - indent);
    for (int index = 0; index < layout->lineCount(); ++index) {
        // A first line is never left alone at the foot of a page.
        makeRoom(style.lineHeight() * (index == 0 && layout->lineCount() > 1 ? 2 : 1));
        if (rule.isValid()) {
            painter_.fillRect(QRectF(left(), top_, 3, style.lineHeight() + 0.5), rule);
        }
        drawTextLine(painter_, layout->lineAt(index), style, {left() + indent, top_});
        top_ += style.lineHeight();
    }
}

void PdfPages::writeFooter()
{
    const QRectF line(left(), page().height() - (0.85 * pageMargin), width(), 20);
    painter_.setFont(TextStyle{.pixels = 10}.font());
    painter_.setPen(PlotLook().faintText());
    painter_.drawText(line, Qt::AlignLeft, colophon());
    painter_.drawText(line, Qt::AlignRight, QString::number(pageNumber_));
}

QByteArray PdfPages::finish()
{
    writeFooter();
    painter_.end();
    return buffer_.data();
}

} // namespace skylog::report
