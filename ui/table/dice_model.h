#pragma once

#include "core/rules/position/pieces.h"

#include <QAbstractListModel>

#include <vector>

namespace skylog {

class MoveEntry;

struct ShownDie {
    Die die; ///< A slot that is still empty has no value.
    bool picked = false;
    bool available = true;

    bool operator==(const ShownDie&) const = default;
};

using ShownDice = std::vector<ShownDie>;

/// The slots of the roll being entered, or else the dice that can be placed.
ShownDice diceInHand(const MoveEntry& entry);
/// The six values, in the colour of the next slot; none unless a roll is due.
ShownDice rollPad(const MoveEntry& entry);

/// A row of dice.
class DiceModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setDice(ShownDice dice);
    const ShownDie& at(int row) const { return dice_[static_cast<std::size_t>(row)]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    ShownDice dice_;
};

} // namespace skylog
