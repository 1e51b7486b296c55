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
        const double unit = option.rect.height() / 28.0;
        const QRectF ring = QRectF(option.rect).adjusted(unit, unit, -unit, -unit);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const int inset = qRound(2.5 * unit);
        const QRect face = option.rect.adjusted(inset, inset, -inset, -inset);
        paintDie(*painter, face, shown.die, shown.die.pips == 0 ? DieLook::Ghost : DieLook::Solid);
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
    setFixedHeight(pixels);
    fitDice();
}

void DiceTray::fitDice()
{
    const int size = std::clamp(width() / std::max(1, model_->rowCount()), 1, dieSize_);
    if (gridSize().width() != size) {
        setGridSize({size, size});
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
