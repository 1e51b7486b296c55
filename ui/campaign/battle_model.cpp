#include "ui/campaign/battle_model.h"

#include "ui/campaign/campaign_words.h"

#include <QDate>
#include <QLocale>

#include <algorithm>

namespace skylog {

void BattleModel::setCampaign(const Campaign& campaign)
{
    beginResetModel();
    campaign_ = campaign;
    endResetModel();
}

const Battle* BattleModel::battleAt(int row) const
{
    const auto& battles = campaign_.battles();
    return row >= 0 && row < std::ssize(battles) ? &battles[static_cast<std::size_t>(row)] : nullptr;
}

int BattleModel::chapterAt(int row)
{
    return std::min((row / battlesPerChapter) + 1, finalChapter);
}

bool BattleModel::isNext(int row) const
{
    return row == nextRow();
}

int BattleModel::nextRow() const
{
    return static_cast<int>(campaign_.battles().size()) - (campaign_.currentBattle() == nullptr ? 0 : 1);
}

int BattleModel::rowCount(const QModelIndex& parent) const
{
    if (parent.isValid()) {
        return 0;
    }
    return campaign_.isOver() ? nextRow() : std::max(nextRow(), (finalChapter - 1) * battlesPerChapter) + 1;
}

QVariant BattleModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return titleAt(index.row());
    case detailRole: return detailAt(index.row());
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole: return descriptionAt(index.row());
    default: return {};
    }
}

QString BattleModel::titleAt(int row) const
{
    if (const Battle* battle = battleAt(row); battle != nullptr && battle->pile) {
        return CampaignWords::city(battle->pile->city);
    }
    if (isNext(row)) {
        return tr("Next battle");
    }
    return chapterAt(row) > campaign_.chapter() ? tr("Sealed") : tr("Still to come");
}

QString BattleModel::detailAt(int row) const
{
    if (const Battle* battle = battleAt(row); battle != nullptr && battle->pile) {
        return CampaignWords::cast(*battle);
    }
    return isNext(row) ? CampaignWords::nextStep(campaign_) : QString{};
}

QString BattleModel::descriptionAt(int row) const
{
    QStringList lines{tr("Chapter %1").arg(chapterAt(row)), titleAt(row), detailAt(row)};
    if (const Battle* battle = battleAt(row)) {
        for (const BattleResult& result : battle->results) {
            const QDate date = QDate::fromString(QString::fromStdString(result.date), Qt::ISODate);
            lines.append(CampaignWords::result(result) +
                         (date.isValid() ? " · " + QLocale().toString(date, "d MMMM yyyy") : QString{}));
        }
        lines.append(CampaignWords::fate(battle->fate()));
    }
    lines.removeAll(QString{});
    return lines.join('\n');
}

} // namespace skylog
