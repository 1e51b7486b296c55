#pragma once

#include "core/campaign/campaign.h"

#include <QAbstractListModel>

namespace skylog {

/// A campaign's battles from first to last: those fought, the one at hand, and a blank for each to come.
class BattleModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The display text is the city, or what stands in for it.
    static constexpr int detailRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    void setCampaign(const Campaign& campaign);
    /// Null for a battle that has not begun.
    const Battle* battleAt(int row) const;
    static int chapterAt(int row);
    bool isNext(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// One past the last row once the campaign is over.
    int nextRow() const;
    QString titleAt(int row) const;
    QString detailAt(int row) const;
    QString descriptionAt(int row) const;

    Campaign campaign_;
};

} // namespace skylog
