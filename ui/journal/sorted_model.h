#pragma once

#include <QAbstractTableModel>

namespace skylog {

/// Rows under a line of headings, sorted by one column.
class SortedModel : public QAbstractTableModel {
public:
    /// Sorted by its first column, descending.
    SortedModel(int columns, QObject* parent) : QAbstractTableModel(parent), columns_(columns) {}

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : columns_; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

protected:
    [[nodiscard]] int sortColumn() const { return sortColumn_; }
    [[nodiscard]] bool isDescending() const { return descending_; }
    /// Tells the views that every row may have changed, around a call of `readRows`.
    void reload();

private:
    [[nodiscard]] virtual QStringList headings() const = 0;
    /// Gives their number.
    virtual int readRows() = 0;

    int columns_;
    int rows_ = 0;
    int sortColumn_ = 0;
    bool descending_ = true;
};

} // namespace skylog
