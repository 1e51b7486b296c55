#pragma once

#include "core/play/moment/shown_dice.h"

#include <QAbstractListModel>

namespace skylog {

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
