#pragma once

#include "ui/reports/prose.h"

#include <QColor>
#include <QFont>
#include <QTextLayout>

class QPainter;

/// Type for the pages and the pictures.
namespace skylog::report {

inline constexpr QColor nightBlue{0x14, 0x18, 0x34};
inline constexpr QColor starYellow{0xff, 0xd4, 0x47};
inline constexpr QColor moonlight{0xc9, 0xd2, 0xee};
inline constexpr QColor printersInk{0x16, 0x1a, 0x26};
inline constexpr QColor faintInk{0x58, 0x61, 0x78};

enum class Face : std::uint8_t {
    Sans,
    Serif,
    Capitals, ///< Spaced out, for a label.
};

struct TextStyle {
    Face face = Face::Sans;
    int pixels = 12;
    QColor colour = printersInk;
    bool bold = false;
    bool italic = false;
    double leading = 1.4;
    Qt::Alignment alignment = Qt::AlignLeft;

    QFont font() const;
    double lineHeight() const { return pixels * leading; }
};

/// Ties a one-letter word, or a number, to the word after it, so that no line ends on it.
QString withTies(QString text);

/// Text that is broken into lines as they are asked for, each of any width.
class Lettering {
public:
    Lettering(const ProseBlock& block, const TextStyle& style);
    Lettering(const QString& text, const TextStyle& style) : Lettering(ProseBlock{{{text}}}, style) {}

    bool atEnd() const { return done_ >= layout_.text().size(); }
    /// Breaks off the next line, and gives the width that it needs. There must be one.
    double nextLine(double width);
    /// The line that was broken off last, with its top left corner there.
    void draw(QPainter& painter, QPointF at) const;

private:
    TextStyle style_;
    QTextLayout layout_;
    QTextLine line_;
    qsizetype done_ = 0;
};

double widthOf(const QString& text, const TextStyle& style);
double heightOf(const QString& text, const TextStyle& style, double width);
/// Wraps it from the top of `box`, for as many whole lines as fit, and gives the height of those.
double write(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style);
/// The same style, made smaller until the text fits a box of this size, though not below half.
TextStyle fitted(const QString& text, TextStyle style, QSizeF room);

} // namespace skylog::report
