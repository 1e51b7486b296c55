#pragma once

#include "ui/table/cards/typeset_lines.h"

#include <QTextBrowser>

namespace skylog {

/// Lines with their reasons and "Why?" links, in the largest type that fits. What fits in none, scrolls.
class LinesView : public QTextBrowser {
    Q_OBJECT

public:
    explicit LinesView(QWidget* parent = nullptr);

    void setCardText(CardText text);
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
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitSoon();
    void fitText();
    /// From the most generous to the tightest.
    std::vector<TypeFit> fitsToTry() const;

    CardText text_;
    int largest_ = 1;
    int smallest_ = 1;
    bool bold_ = false;
    bool keepsDetails_ = false;
    bool fitIsDue_ = false;
    QSize fittedTo_;
    QPoint pressedAt_;
};

} // namespace skylog
