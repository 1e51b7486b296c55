#include "ui/board/board_split.h"

#include "ui/board/board_view.h"

#include <QBoxLayout>

#include <algorithm>

namespace skylog {

BoardSplit::BoardSplit(QWidget* panel, QWidget* parent)
    : QWidget(parent), board_(new BoardView), box_(new QBoxLayout(QBoxLayout::LeftToRight, this))
{
    box_->setContentsMargins({});
    box_->addWidget(board_, 1);
    box_->addWidget(panel, 1);
    setTabOrder(board_, panel);
}

void BoardSplit::resizeEvent(QResizeEvent* /*event*/)
{
    const bool upright = width() * 10 < height() * 8;
    const int boardWidth = std::min(board_->widthForHeight(height()), width() * 11 / 20);
    box_->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    box_->setStretch(0, upright ? 11 : boardWidth);
    box_->setStretch(1, upright ? 9 : width() - boardWidth);
}

void sizeToParent(QWidget& dialog, double aspect)
{
    const QWidget* parent = dialog.parentWidget();
    const QSize room = parent == nullptr ? QSize{1300, 690} : parent->window()->size() * 0.94;
    dialog.resize(std::min(room.width(), static_cast<int>(room.height() * aspect)), room.height());
}

} // namespace skylog
