#include "ui/table/prompt/dice_tray.h"

#include "ui/board/picture/board_picture.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

class DieDelegate : public QStyledItemDelegate {
public:
    DieDelegate(const DiceModel& dice, QListView* tray) : QStyledItemDelegate(tray), dice_(&dice), tray_(tray)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return tray_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ShownDie& shown = dice_->at(index.row());
        const QRect square{option.rect.topLeft(), QSize{option.rect.width(), option.rect.width()}};
        const double unit = square.height() / 28.0;
        const QRectF ring = QRectF(square).adjusted(unit, unit, -unit, -unit);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const int inset = qRound(2.5 * unit);
        const QRect face = square.adjusted(inset, inset, -inset, -inset);
        paintDie(*painter, face, shown.die, shown.die.pips == 0 ? DieLook::Ghost : DieLook::Solid);
        painter->setFont(option.font);
        painter->setPen(theme::colour(shown.picked ? Colour::Accent : Colour::Text));
        painter->drawText(option.rect.adjusted(0, square.height(), 0, 0), Qt::AlignCenter, shown.caption);
        if (shown.picked) {
            painter->setPen({theme::colour(Colour::Accent), 1.6 * unit});
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(ring, 5 * unit, 5 * unit);
        }
        painter->restore();
    }

private:
    const DiceModel* dice_;
    const QListView* tray_;
};

} // namespace

DiceTray::DiceTray(QWidget* parent) : QListView(parent), model_(new DiceModel(this))
{
    QListView::setModel(model_);
    setItemDelegate(new DieDelegate(*model_, this));
    setFlow(LeftToRight);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    // A die is picked from the keyboard by its value.
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (model_->at(index.row()).available) {
            emit picked(model_->at(index.row()).die);
        }
    });
}

void DiceTray::setDice(ShownDice dice)
{
    setHidden(dice.empty());
    model_->setDice(std::move(dice));
    fitDice();
}

void DiceTray::setDieSize(int pixels)
{
    dieSize_ = pixels;
    fitDice();
}

void DiceTray::fitDice()
{
    const int size = std::clamp(width() / std::max(1, model_->rowCount()), 1, dieSize_);
    const bool captioned = model_->rowCount() > 0 && !model_->at(0).caption.isEmpty();
    const int caption = captioned ? fontMetrics().height() : 0;
    setFixedHeight(dieSize_ + caption);
    if (gridSize() != QSize{size, size + caption}) {
        setGridSize({size, size + caption});
    }
}

void DiceTray::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    fitDice();
}

/// Two quick clicks on one value are a roll with that value twice.
void DiceTray::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace skylog
