#pragma once

#include "core/wording/line.h"

#include <QCoreApplication>
#include <QTextCharFormat>

#include <vector>

class QTextDocument;

namespace skylog {

struct Passage {
    wording::Lines lines{};
    QString footnote{}; ///< Small and quiet, and the first thing to go when room is short.
    bool numbered = false;
    bool muted = false;

    bool operator==(const Passage&) const = default;
};

/// How large a passage is set, and how much of it.
struct PassageFit {
    int pixels = 0;
    int footnotePixels = 0; ///< 0 leaves the footnote out.
    bool bold = false;
    bool details = true;
    bool links = true; ///< Without them, the lines close up too.

    bool operator==(const PassageFit&) const = default;
};

/// A passage set in type. The "Why?" of a line links to the line's index.
class SetPassage {
    Q_DECLARE_TR_FUNCTIONS(SetPassage)

public:
    SetPassage(const Passage& passage, const PassageFit& fit);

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

    void addLine(const Passage& passage, std::size_t index, const PassageFit& fit);

    std::vector<Paragraph> paragraphs_;
    int gap_;
};

} // namespace skylog
