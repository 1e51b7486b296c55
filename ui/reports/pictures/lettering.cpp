#include "ui/reports/pictures/lettering.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>

#include <cmath>

namespace skylog::report {
namespace {

/// The first that is installed, or else the last.
QString firstFamilyOf(const QStringList& families)
{
    for (const QString& family : families) {
        if (QFontDatabase::hasFamily(family)) {
            return family;
        }
    }
    return families.last();
}

} // namespace

QFont TextStyle::font() const
{
    static const QString serif = firstFamilyOf({"Charis SIL", "Georgia", "DejaVu Serif"});
    static const QString sans = firstFamilyOf({"Lato", "Segoe UI", "DejaVu Sans"});
    QFont font(face == Face::Serif ? serif : sans);
    font.setStyleHint(face == Face::Serif ? QFont::Serif : QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setItalic(italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off, which a PDF reader could not search for or copy.
    font.setLetterSpacing(QFont::AbsoluteSpacing, face == Face::Capitals ? 0.1 * pixels : 0.02);
    return font;
}

QString withTies(QString text)
{
    static const QRegularExpression loose(
        QStringLiteral(R"((?<![\p{L}\p{N}'’])(?:[aiouwzAIOUWZ]|\d+(?:\.(?= \p{Ll}))?)\K (?=\S))"));
    return text.replace(loose, QString(QChar::Nbsp));
}

Lettering::Lettering(const ProseBlock& block, const TextStyle& style) : style_(style)
{
    const QString text = withTies(block.text()).replace(u'\n', QChar::LineSeparator).replace(u'\t', u' ');
    layout_.setText(style.face == Face::Capitals ? text.toUpper() : text);
    layout_.setFont(style.font());
    QList<QTextLayout::FormatRange> ranges;
    int start = 0;
    for (const ProseRun& run : block.runs) {
        const auto length = static_cast<int>(run.text.size());
        if (run.bold || run.italic) {
            QTextCharFormat format;
            format.setFontWeight(run.bold || style.bold ? QFont::Bold : QFont::Normal);
            format.setFontItalic(run.italic != style.italic);
            ranges.append({start, length, format});
        }
        start += length;
    }
    layout_.setFormats(ranges);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout_.setTextOption(option);
    layout_.setCacheEnabled(true);
    layout_.beginLayout();
}

double Lettering::nextLine(double width)
{
    line_ = layout_.createLine();
    line_.setLineWidth(width);
    done_ = line_.textStart() + line_.textLength();
    return line_.naturalTextWidth();
}

void Lettering::draw(QPainter& painter, QPointF at) const
{
    const double spare = line_.width() - line_.naturalTextWidth();
    if (style_.alignment != Qt::AlignLeft) {
        at.rx() += style_.alignment == Qt::AlignRight ? spare : spare / 2;
    }
    // From the baseline, since fonts differ widely in the room that they leave above it.
    const double baseline = (style_.lineHeight() / 2) + (0.34 * style_.pixels);
    painter.setPen(style_.colour);
    line_.draw(&painter, at + QPointF(0, baseline - line_.ascent()));
}

double widthOf(const QString& text, const TextStyle& style)
{
    constexpr double anyWidth = 100'000;
    Lettering lettering(text, style);
    return lettering.atEnd() ? 0 : std::ceil(lettering.nextLine(anyWidth)) + 1;
}

double heightOf(const QString& text, const TextStyle& style, double width)
{
    double height = 0;
    for (Lettering lettering(text, style); !lettering.atEnd(); height += style.lineHeight()) {
        lettering.nextLine(width);
    }
    return height;
}

double write(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style)
{
    double height = 0;
    for (Lettering lettering(text, style);
         !lettering.atEnd() && height + style.lineHeight() <= box.height() + 1;
         height += style.lineHeight()) {
        lettering.nextLine(box.width());
        lettering.draw(painter, box.topLeft() + QPointF(0, height));
    }
    return height;
}

TextStyle fitted(const QString& text, TextStyle style, QSizeF room)
{
    const int least = style.pixels / 2;
    while (style.pixels > least && heightOf(text, style, room.width()) > room.height()) {
        --style.pixels;
    }
    return style;
}

} // namespace skylog::report
