#include "ui/table/cards/typeset_lines.h"

#include "ui/common/theme.h"

#include <QFontMetricsF>
#include <QTextCursor>
#include <QTextDocument>

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

QTextCharFormat typeOf(Colour ink, int pixels, bool bold = false)
{
    QTextCharFormat format;
    format.setForeground(theme::colour(ink));
    format.setProperty(QTextFormat::FontPixelSize, pixels);
    format.setFontWeight(bold ? QFont::Bold : QFont::Normal);
    return format;
}

Colour inkOfLine(const wording::Line& line)
{
    if (line.isHouseRule()) {
        return Colour::Damage;
    }
    return line.warning ? Colour::Warning : Colour::Text;
}

} // namespace

TypesetLines::TypesetLines(const CardText& text, const TypeFit& fit) : gap_(fit.links ? fit.pixels / 5 : 0)
{
    for (std::size_t index = 0; index < text.lines.size(); ++index) {
        addLine(text, index, fit);
    }
    if (!text.footnote.isEmpty() && fit.footnotePixels > 0) {
        paragraphs_.push_back({{{text.footnote, typeOf(Colour::Muted, fit.footnotePixels)}}});
    }
}

void TypesetLines::addLine(const CardText& text, std::size_t index, const TypeFit& fit)
{
    const wording::Line& line = text.lines[index];
    const int aside = std::max(theme::scaled(13), fit.pixels * 3 / 5);
    Paragraph& paragraph = paragraphs_.emplace_back();
    paragraph.numbered = text.numbered && text.lines.size() > 1;
    std::vector<Run>& runs = paragraph.runs;
    if (paragraph.numbered) {
        runs.push_back({QStringLiteral("%1.\u00A0").arg(index + 1), typeOf(Colour::Muted, fit.pixels)});
    }
    runs.push_back({line.warning ? QStringLiteral("⚠\u00A0") + line.text : line.text,
                    typeOf(inkOfLine(line), fit.pixels, fit.bold)});
    if (line.isHouseRule()) {
        runs.push_back({u' ' + tr("House rule"), typeOf(Colour::Damage, aside)});
    }
    if (fit.details && !line.detail.isEmpty()) {
        runs.push_back({QChar{fit.bold ? QChar::LineSeparator : QChar::Space} + line.detail,
                        typeOf(Colour::Muted, aside)});
    }
    if (fit.links && line.cause != Cause{}) {
        QTextCharFormat link = typeOf(Colour::Link, aside);
        runs.push_back({QStringLiteral(" "), link});
        link.setAnchor(true);
        link.setAnchorHref(QStringLiteral("why:%1").arg(index));
        runs.push_back({tr("Why?"), link});
    }
}

double TypesetLines::roughHeight(const QFont& font, int width) const
{
    const QFontMetricsF metrics{font};
    const double pixels = QFontInfo{font}.pixelSize();
    const double advance = metrics.averageCharWidth() / pixels;
    const double leading = metrics.height() / pixels;
    double height = 0;
    for (const Paragraph& paragraph : paragraphs_) {
        double filled = 0;
        for (const Run& run : paragraph.runs) {
            const int size = run.format.intProperty(QTextFormat::FontPixelSize);
            const double from = run.text.startsWith(QChar::LineSeparator) ? std::ceil(filled) : filled;
            filled = from + (static_cast<double>(run.text.size()) * size * advance / std::max(1, width));
            height += (std::ceil(filled) - std::ceil(from)) * size * leading;
        }
        height += gap_;
    }
    return height - gap_;
}

void TypesetLines::writeTo(QTextDocument& document) const
{
    document.clear();
    QTextCursor cursor{&document};
    cursor.beginEditBlock();
    for (const Paragraph& paragraph : paragraphs_) {
        QTextBlockFormat block;
        if (paragraph.numbered) {
            const Run& number = paragraph.runs.front();
            const double hang =
                QFontMetricsF{number.format.font().resolve(document.defaultFont())}.horizontalAdvance(
                    number.text);
            block.setLeftMargin(hang);
            block.setTextIndent(-hang);
        }
        if (!cursor.atStart()) {
            block.setTopMargin(gap_);
            cursor.insertBlock();
        }
        cursor.setBlockFormat(block);
        for (const Run& run : paragraph.runs) {
            cursor.insertText(run.text, run.format);
        }
    }
    cursor.endEditBlock();
}

} // namespace skylog
