#pragma once

#include "core/play/moment/effects_card.h"

#include <QCoreApplication>
#include <QTextCharFormat>

#include <vector>

class QTextDocument;

namespace skylog {

/// How large a text is set, and how much of it.
struct TypeFit {
    int pixels = 0;
    int footnotePixels = 0; ///< 0 leaves the footnote out.
    bool bold = false;
    bool details = true;
    bool links = true; ///< Without them, the lines close up too.

    bool operator==(const TypeFit&) const = default;
};

/// A text set in type. The "Why?" of a line links to the line's index.
class TypesetLines {
    Q_DECLARE_TR_FUNCTIONS(TypesetLines)

public:
    TypesetLines(const CardText& text, const TypeFit& fit);

    /// From the number of characters, without the cost of laying them out. It errs on the low side.
    double roughHeight(const QFont& font, int width) const;
    void writeTo(QTextDocument& document) const;

private:
    struct Run {
        QString text;
        QTextCharFormat format;
    };
    struct Paragraph {
        std::vector<Run> runs;
        bool numbered = false; ///< The first run is its number, and the rest hangs beside that.
    };

    void addLine(const CardText& text, std::size_t index, const TypeFit& fit);

    std::vector<Paragraph> paragraphs_;
    int gap_;
};

} // namespace skylog
