#include "ui/common/folding_row.h"

#include "ui/common/theme.h"

namespace skylog {

FoldingRow::FoldingRow(int foldWidth, QWidget* parent)
    : QWidget(parent), foldWidth_(foldWidth), parts_(new QHBoxLayout(this))
{
    parts_->setContentsMargins({});
    // It must be allowed to become too narrow, or it would never fold.
    parts_->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void FoldingRow::resizeEvent(QResizeEvent* /*event*/)
{
    parts_->setDirection(width() < theme::scaled(foldWidth_) ? QBoxLayout::TopToBottom
                                                             : QBoxLayout::LeftToRight);
}

} // namespace skylog
