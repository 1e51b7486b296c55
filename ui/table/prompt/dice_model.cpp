#include "ui/table/prompt/dice_model.h"

#include "core/wording/names.h"

#include <utility>

namespace skylog {

void DiceModel::setDice(ShownDice dice)
{
    if (dice.size() != dice_.size()) {
        beginResetModel();
        dice_ = std::move(dice);
        endResetModel();
    } else if (dice != dice_) {
        dice_ = std::move(dice);
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

int DiceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(dice_.size());
}

QVariant DiceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    const ShownDie& shown = at(index.row());
    const QString name = (shown.caption.isEmpty() ? QString{} : shown.caption + QStringLiteral(": ")) +
                         wording::nameOf(shown.die);
    return shown.picked && role == Qt::AccessibleTextRole ? tr("%1, picked").arg(name) : name;
}

Qt::ItemFlags DiceModel::flags(const QModelIndex& index) const
{
    return index.isValid() && at(index.row()).available ? Qt::ItemIsEnabled | Qt::ItemNeverHasChildren
                                                        : Qt::ItemFlags{};
}

} // namespace skylog
