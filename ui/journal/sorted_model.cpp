#include "ui/journal/sorted_model.h"

#include <algorithm>

namespace skylog {

QVariant SortedModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings().value(section) : QVariant();
}

void SortedModel::sort(int column, Qt::SortOrder order)
{
    sortColumn_ = std::clamp(column, 0, columns_ - 1);
    descending_ = order == Qt::DescendingOrder;
    reload();
}

void SortedModel::reload()
{
    beginResetModel();
    rows_ = readRows();
    endResetModel();
}

} // namespace skylog
