#pragma once

#include <QWidget>

class QBoxLayout;

namespace skylog {

class BoardView;

/// A board with a panel beside it, or under it where there is more height than width.
class BoardSplit : public QWidget {
    Q_OBJECT

public:
    explicit BoardSplit(QWidget* panel, QWidget* parent = nullptr);

    BoardView& board() const { return *board_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    BoardView* board_;
    QBoxLayout* box_;
};

/// Makes a dialog nearly as large as the window that it opens over, and no wider than `aspect` times its
/// height.
void sizeToParent(QWidget& dialog, double aspect);

} // namespace skylog
