#include "ui/journal/campaigns/campaigns_model.h"

#include "core/campaign/campaign_text.h"
#include "core/journal/journal.h"
#include "ui/reports/summary_text.h"

#include <QLocale>

#include <algorithm>

namespace skylog {
namespace {

/// Only one of the two differs between the rows of a column.
std::pair<qint64, QString> sortKeyOf(const CampaignsModel::Row& row, int column)
{
    switch (column) {
    case CampaignsModel::Started: return {row.stored.started.toJulianDay(), {}};
    case CampaignsModel::Name: return {0, foldForSearch(row.stored.name)};
    case CampaignsModel::Standing: return {0, CampaignsModel::standingOf(row)};
    default: return {row.steps ? row.steps->score() : 0, {}};
    }
}

} // namespace

CampaignsModel::CampaignsModel(const Journal& journal, QObject* parent)
    : SortedModel(FieldCount, parent), journal_(journal)
{
}

void CampaignsModel::load(const QString& search, bool deleted)
{
    search_ = search;
    deleted_ = deleted;
    reload();
}

const CampaignsModel::Row* CampaignsModel::rowAt(int row) const
{
    return row >= 0 && row < rows_.size() ? &rows_[row] : nullptr;
}

QString CampaignsModel::standingOf(const Row& row)
{
    if (!row.steps) {
        return tr("Cannot be read");
    }
    if (row.steps->isOver()) {
        return row.steps->step() == CampaignStep::Won ? tr("Won") : tr("Lost");
    }
    return row.steps->chapter() == 0 ? tr("Not begun") : tr("Chapter %1").arg(row.steps->chapter());
}

QVariant CampaignsModel::data(const QModelIndex& index, int role) const
{
    const auto* row = rowAt(index.row());
    if (row == nullptr || role != Qt::DisplayRole) {
        return {};
    }
    switch (index.column()) {
    case Started: return QLocale().toString(row->stored.started, "d MMM yyyy");
    case Name: return row->stored.name;
    case Standing: return standingOf(*row);
    default: return row->steps ? numberText(row->steps->score()) : QString();
    }
}

QStringList CampaignsModel::headings() const
{
    return {tr("Begun"), tr("Name"), tr("Standing"), tr("Score")};
}

int CampaignsModel::readRows()
{
    const auto words = foldForSearch(search_).simplified().split(' ');
    rows_.clear();
    for (const auto& stored : journal_.campaigns(deleted_)) {
        const auto name = foldForSearch(stored.name);
        if (std::ranges::all_of(words, [&](const QString& word) { return name.contains(word); })) {
            const auto parsed = parseCampaign(stored.text.toStdString());
            const auto* steps = std::get_if<Campaign>(&parsed);
            rows_.append({stored, steps == nullptr ? std::nullopt : std::optional(*steps)});
        }
    }
    std::ranges::stable_sort(rows_, [this](const Row& one, const Row& other) {
        return sortKeyOf(isDescending() ? other : one, sortColumn()) <
               sortKeyOf(isDescending() ? one : other, sortColumn());
    });
    return static_cast<int>(rows_.size());
}

} // namespace skylog
