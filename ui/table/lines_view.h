#pragma once

#include "core/wording/line.h"

#include <QTextBrowser>

namespace skylog {

struct Passage {
    wording::Lines lines{};
    QString footnote{}; ///< Small and quiet, and the first thing to go when room is short.
    bool numbered = false;
    bool muted = false;

    bool operator==(const Passage&) const = default;
};

/// Lines with their reasons and "Why?" links, in the largest type that fits. What fits in none, scrolls.
class LinesView : public QTextBrowser {
    Q_OBJECT

public:
    explicit LinesView(QWidget* parent = nullptr);

    void setPassage(Passage passage);
    const Passage& passage() const { return passage_; }
    /// In pixels.
    void setTypeRange(int largest, int smallest, bool bold);
    /// Scrolls rather than leave the details out.
    void setKeepsDetails(bool keeps) { keepsDetails_ = keeps; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void whyRequested(const skylog::Cause& cause);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Fit {
        int pixels = 0;
        bool details = true;
        bool footnote = true;
        bool links = true;
    };

    void fitSoon();
    void fitText();
    QString html(const Fit& fit) const;
    QString htmlOfLine(std::size_t index, const Fit& fit) const;

    Passage passage_;
    int largest_ = 1;
    int smallest_ = 1;
    bool bold_ = false;
    bool keepsDetails_ = false;
    bool fitIsDue_ = false;
    QSize fittedTo_;
};

} // namespace skylog
