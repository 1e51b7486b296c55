#pragma once

#include "core/campaign/campaign.h"
#include "core/journal/entries.h"
#include "ui/journal/sorted_model.h"

namespace skylog {

class Journal;

class CampaignsModel : public SortedModel {
    Q_OBJECT

public:
    enum Field : std::uint8_t { Started, Name, Standing, Score, FieldCount };

    struct Row {
        StoredCampaign stored;
        std::optional<Campaign> steps; ///< Empty if this version cannot read them.
    };

    explicit CampaignsModel(const Journal& journal, QObject* parent = nullptr);

    /// Lists the campaigns whose names hold every word of `search`, whatever the case and the diacritics.
    void load(const QString& search, bool deleted = false);
    /// Null for no such row.
    [[nodiscard]] const Row* rowAt(int row) const;
    static QString standingOf(const Row& row);

    QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QStringList headings() const override;
    int readRows() override;

    const Journal& journal_;
    QString search_;
    bool deleted_ = false;
    QList<Row> rows_;
};

} // namespace skylog
