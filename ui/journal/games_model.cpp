#include "ui/journal/games_model.h"

#include "core/journal/journal.h"
#include "ui/common/session.h"
#include "ui/common/widgets.h"
#include "ui/journal/game_labels.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr int rowsPerPage = 64;

QString numberOrBlank(std::optional<int> number)
{
    return number ? QString::number(*number) : QString();
}

} // namespace

GamesModel::GamesModel(Session& session, QObject* parent) : QAbstractTableModel(parent), session_(session) {}

void GamesModel::setFilter(const GameQuery& filter)
{
    filter_ = filter;
    reset();
}

GameQuery GamesModel::query() const
{
    const auto byCity = currentLanguage() == Language::Polish ? GameOrder::CityPl : GameOrder::CityEn;
    const std::array orders{GameOrder::Date,    byCity,
                            GameOrder::Threat,  GameOrder::Result,
                            GameOrder::Rounds,  GameOrder::TimePlayed,
                            GameOrder::Campaign};
    auto ordered = filter_;
    ordered.order = orders.at(static_cast<std::size_t>(sortColumn_));
    ordered.descending = descending_;
    return ordered;
}

void GamesModel::refresh()
{
    if (session_.journal().countGames(filter_) != count_) {
        reset();
    } else if (count_ > 0) {
        pages_.clear();
        emit dataChanged(index(0, 0), index(count_ - 1, FieldCount - 1));
    }
    emit headerDataChanged(Qt::Horizontal, 0, FieldCount - 1);
}

GameSummary GamesModel::gameAt(int row) const
{
    return row < 0 || row >= count_ ? GameSummary{} : page(row / rowsPerPage).value(row % rowsPerPage);
}

int GamesModel::rowOf(const QString& id, int near) const
{
    for (const int row : {near, near + 1, near - 1, 0}) {
        const int number = std::max(row, 0) / rowsPerPage;
        const auto& games = page(number);
        if (const auto found = std::ranges::find(games, id, &GameSummary::id); found != games.end()) {
            return (number * rowsPerPage) + static_cast<int>(found - games.begin());
        }
    }
    return -1;
}

int GamesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : count_;
}

int GamesModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FieldCount;
}

QVariant GamesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return textOf(gameAt(index.row()), index.column());
    case Qt::ToolTipRole: return plainToolTip(textOf(gameAt(index.row()), index.column()));
    case Qt::ForegroundRole:
        return theme::colour(index.column() == Result ? GameLabels::inkOf(gameAt(index.row()).result)
                                                      : Colour::Text);
    default: return {};
    }
}

QVariant GamesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Date"),   tr("City"), tr("Threat"),  tr("Result"),
                       tr("Rounds"), tr("Time"), tr("Campaign")}
        .value(section);
}

void GamesModel::sort(int column, Qt::SortOrder order)
{
    sortColumn_ = std::clamp(column, 0, FieldCount - 1);
    descending_ = order == Qt::DescendingOrder;
    reset();
}

const QList<GameSummary>& GamesModel::page(int number) const
{
    if (!pages_.contains(number)) {
        auto part = query();
        part.offset = number * rowsPerPage;
        part.limit = rowsPerPage;
        pages_.insert(number, new QList<GameSummary>(session_.journal().games(part)));
    }
    return *pages_.object(number);
}

QString GamesModel::textOf(const GameSummary& game, int column) const
{
    const GameLabels labels(session_, game);
    switch (column) {
    case Date: return game.date.isValid() ? labels.date() : "–";
    case City: return labels.city();
    case Threat: return numberOrBlank(game.threat);
    case Result: return GameLabels::nameOf(game.result);
    case Rounds: return numberOrBlank(game.rounds);
    case TimePlayed:
        return game.secondsPlayed.value_or(0) > 0 ? tr("%1 min").arg(minutesIn(*game.secondsPlayed))
                                                  : QString();
    default: return game.campaignName;
    }
}

void GamesModel::reset()
{
    beginResetModel();
    pages_.clear();
    count_ = session_.journal().countGames(filter_);
    endResetModel();
}

} // namespace skylog
