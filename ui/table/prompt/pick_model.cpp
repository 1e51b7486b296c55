#include "ui/table/prompt/pick_model.h"

#include "ui/common/theme.h"

#include <utility>

namespace skylog {

void PickModel::setRows(PickRows rows)
{
    if (rows != rows_) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
}

int PickModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant PickModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const PickRow& row = at(index.row());
    switch (role) {
    case Qt::DisplayRole: return row.text;
    case Qt::AccessibleTextRole: return QStringLiteral("%1: %2").arg(row.keys, row.text);
    case Qt::ForegroundRole: return theme::colour(row.dimmed ? Colour::Muted : Colour::Text);
    case keysRole: return row.keys;
    case turnRole: return row.turn;
    case isAnswerRole: return row.isAnswer();
    default: return {};
    }
}

} // namespace skylog
