#include "ui/table/prompt/pick_list.h"

#include "ui/common/theme.h"
#include "ui/table/surface/key_strokes.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

constexpr int rowsBeforeScrolling = 10;

class PickDelegate : public QStyledItemDelegate {
public:
    explicit PickDelegate(QListView* list) : QStyledItemDelegate(list), list_(list) {}

    static int rowHeight(const QFontMetrics& metrics, int width, const QModelIndex& index)
    {
        const int line = metrics.height();
        const QRect text = metrics.boundingRect(textRect({0, 0, width, 0}, line, index), Qt::TextWordWrap,
                                                index.data().toString());
        // A room is also a large space on the board, but an answer may be nowhere else for a finger.
        const bool isAnswer = index.data(PickModel::isAnswerRole).toBool();
        return std::max(text.height() + (line / 2), isAnswer ? theme::scaled(36) : 0);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = list_->viewport()->width();
        return {width, rowHeight(option.fontMetrics, width, index)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        const double radius = line / 4.0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        if (focused || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(focused ? QPen{theme::colour(Colour::Accent), 2} : QPen{Qt::NoPen});
            painter->setBrush(theme::colour(Colour::Selection));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), radius, radius);
        }
        const QRectF cap{option.rect.left() + 2.0, option.rect.center().y() + 1 - (line * 0.6), line * 2.0,
                         line * 1.2};
        painter->setPen(theme::colour(Colour::Border));
        painter->setBrush(theme::colour(Colour::Raised));
        painter->drawRoundedRect(cap, radius, radius);
        painter->setFont(option.font);
        painter->setPen(theme::colour(Colour::Text));
        painter->drawText(cap, Qt::AlignCenter, index.data(PickModel::keysRole).toString());
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->drawText(textRect(option.rect, line, index), Qt::AlignVCenter | Qt::TextWordWrap,
                          index.data().toString());
        if (const int turn = index.data(PickModel::turnRole).toInt(); turn > 0) {
            QFont bold = option.font;
            bold.setBold(true);
            painter->setFont(bold);
            painter->setPen(theme::colour(Colour::Accent));
            painter->drawText(option.rect.adjusted(line * 5 / 2, 0, 0, 0), Qt::AlignVCenter,
                              QStringLiteral("%1.").arg(turn));
        }
        painter->restore();
    }

private:
    static QRect textRect(const QRect& row, int line, const QModelIndex& index)
    {
        return row.adjusted(line * (index.data(PickModel::turnRole).toInt() > 0 ? 15 : 10) / 4, 0, 0, 0);
    }

    const QListView* list_;
};

} // namespace

PickList::PickList(QWidget* parent) : QListView(parent), model_(new PickModel(this))
{
    QListView::setModel(model_);
    setItemDelegate(new PickDelegate(this));
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListView::clicked, this, &PickList::pickRow);
    connect(this, &QListView::entered, this,
            [this](const QModelIndex& index) { emit pointedAt(model_->at(index.row()).move); });
}

void PickList::pickRow(const QModelIndex& index)
{
    // Picking changes the rows.
    emit picked(Input{model_->at(index.row()).input});
}

void PickList::setRows(PickRows rows)
{
    setHidden(rows.empty());
    model_->setRows(std::move(rows));
    updateGeometry();
}

int PickList::heightToShowAll(int width) const
{
    int height = 0;
    for (int row = 0; row < std::min(model_->rowCount(), rowsBeforeScrolling); ++row) {
        height += PickDelegate::rowHeight(fontMetrics(), width, model_->index(row));
    }
    return height;
}

QSize PickList::sizeHint() const
{
    return {0, heightToShowAll(viewport()->width())};
}

QSize PickList::minimumSizeHint() const
{
    return {0, model_->rowCount() > 0 ? sizeHintForRow(0) : 0};
}

void PickList::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Stroke> stroke = strokeOf(*event);
    const bool picks = event->key() == Qt::Key_Space || (stroke && stroke->kind == Stroke::Kind::Enter);
    if (picks && currentIndex().isValid() && !event->isAutoRepeat()) {
        pickRow(currentIndex());
    } else if (stroke) {
        event->ignore();
    } else {
        QListView::keyPressEvent(event);
    }
}

/// The first click has put another row under the pointer.
void PickList::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

void PickList::leaveEvent(QEvent* event)
{
    QListView::leaveEvent(event);
    emit pointedAt({});
}

void PickList::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        updateGeometry();
    }
}

void PickList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    if (current.isValid() && hasFocus()) {
        emit pointedAt(model_->at(current.row()).move);
    }
}

} // namespace skylog
