#pragma once

#include "core/play/moment/pick_rows.h"

#include <QAbstractListModel>

namespace skylog {

/// The rooms that hold a die, with their values and costs, or the answers to the open question.
class PickModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int keysRole = Qt::UserRole;
    static constexpr int turnRole = Qt::UserRole + 1;
    static constexpr int isAnswerRole = Qt::UserRole + 2;

    using QAbstractListModel::QAbstractListModel;

    void setRows(PickRows rows);
    const PickRow& at(int row) const { return rows_[static_cast<std::size_t>(row)]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    PickRows rows_;
};

} // namespace skylog
