#include "ui/table/surface/side_column.h"

#include "ui/common/widgets.h"

#include <QEvent>
#include <QScrollBar>

#include <algorithm>

namespace skylog {

SideColumn::SideColumn(QWidget* parent)
    : QWidget(parent), cards_(new QWidget), area_(newScrollArea(cards_)), stack_(new QVBoxLayout(cards_))
{
    cards_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    stack_->setContentsMargins({});
    stack_->addStretch();
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    (new QVBoxLayout(this))->addWidget(area_);
    layout()->setContentsMargins({});
    theme::follow(this, [this] { stack_->setSpacing(theme::scaled(8)); });
}

void SideColumn::addOnTop(QWidget* card)
{
    stack_->insertWidget(0, card);
    watch(card);
}

void SideColumn::addFiller(QWidget* card)
{
    stack_->addWidget(card, 1);
    watch(card);
}

void SideColumn::putFirst(QWidget* card)
{
    stack_->insertItem(0, stack_->takeAt(stack_->indexOf(card)));
    area_->ensureVisible(0, 0);
}

QSize SideColumn::room() const
{
    return size() - QSize{area_->verticalScrollBar()->sizeHint().width(), 0};
}

void SideColumn::watch(QWidget* card)
{
    card->installEventFilter(this);
    emit cardsChanged();
}

bool SideColumn::showsACard() const
{
    return std::ranges::any_of(cards_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly),
                               [this](const QWidget* card) { return card->isVisibleTo(cards_); });
}

bool SideColumn::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        emit cardsChanged();
    }
    return false;
}

} // namespace skylog
