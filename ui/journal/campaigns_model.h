#pragma once

#include "core/campaign/campaign.h"
#include "core/journal/entries.h"

#include <QAbstractTableModel>

namespace skylog {

class Journal;

class CampaignsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field : std::uint8_t { Started, Name, Standing, Score, FieldCount };

    struct Row {
        StoredCampaign stored;
        std::optional<Campaign> steps; ///< Empty if this version cannot read them.
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Lists the campaigns whose names hold every word of `search`, whatever the case and the diacritics.
    void load(const Journal& journal, const QString& search);
    /// Null for no such row.
    [[nodiscard]] const Row* rowAt(int row) const;
    static QString standingOf(const Row& row);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void putInOrder();

    QList<Row> rows_;
    int sortColumn_ = Started;
    bool descending_ = true;
};

} // namespace skylog
