#include "ui/journal/games/games_model.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/widgets.h"
#include "ui/journal/games/game_labels.h"
#include "ui/journal/games/game_marks.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr int rowsPerPage = 64;

} // namespace

GamesModel::GamesModel(Player& player, QObject* parent) : SortedModel(FieldCount, parent), player_(player) {}

void GamesModel::setFilter(const GameQuery& filter)
{
    filter_ = filter;
    reload();
}

GameQuery GamesModel::query() const
{
    const auto byCity = currentLanguage() == Language::Polish ? GameOrder::CityPl : GameOrder::CityEn;
    const std::array orders{GameOrder::Date,    byCity,
                            GameOrder::Threat,  GameOrder::Result,
                            GameOrder::Rounds,  GameOrder::TimePlayed,
                            GameOrder::Campaign};
    auto ordered = filter_;
    ordered.order = orders.at(static_cast<std::size_t>(sortColumn()));
    ordered.descending = isDescending();
    return ordered;
}

void GamesModel::refresh()
{
    if (player_.journal().countGames(filter_) != rowCount()) {
        reload();
    } else if (rowCount() > 0) {
        pages_.clear();
        emit dataChanged(index(0, 0), index(rowCount() - 1, FieldCount - 1));
    }
    emit headerDataChanged(Qt::Horizontal, 0, FieldCount - 1);
}

GameSummary GamesModel::gameAt(int row) const
{
    return row < 0 || row >= rowCount() ? GameSummary{} : page(row / rowsPerPage).value(row % rowsPerPage);
}

int GamesModel::rowOf(const QString& id, int around) const
{
    for (const int row : {around, around + 1, around - 1, 0}) {
        const int number = std::max(row, 0) / rowsPerPage;
        const auto& games = page(number);
        if (const auto found = std::ranges::find(games, id, &GameSummary::id); found != games.end()) {
            return (number * rowsPerPage) + static_cast<int>(found - games.begin());
        }
    }
    return -1;
}

QVariant GamesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return textOf(gameAt(index.row()), index.column());
    case Qt::DecorationRole: return index.column() == Threat ? marksOf(gameAt(index.row())) : QVariant();
    case Qt::AccessibleDescriptionRole:
        return index.column() == Threat ? marksText(gameAt(index.row())) : QString();
    case Qt::ToolTipRole:
        return plainToolTip(dotted({textOf(gameAt(index.row()), index.column()),
                                    data(index, Qt::AccessibleDescriptionRole).toString()}));
    case Qt::ForegroundRole:
        return theme::colour(index.column() == Result ? GameLabels::inkOf(gameAt(index.row()).result)
                                                      : Colour::Text);
    default: return {};
    }
}

QStringList GamesModel::headings() const
{
    return {tr("Date"), tr("City"), tr("Threat"), tr("Result"), tr("Rounds"), tr("Time"), tr("Campaign")};
}

const QList<GameSummary>& GamesModel::page(int number) const
{
    if (!pages_.contains(number)) {
        auto part = query();
        part.offset = number * rowsPerPage;
        part.limit = rowsPerPage;
        pages_.insert(number, new QList<GameSummary>(player_.journal().games(part)));
    }
    return *pages_.object(number);
}

QString GamesModel::textOf(const GameSummary& game, int column) const
{
    const GameLabels labels(player_, game);
    switch (column) {
    case Date: return game.date.isValid() ? labels.date() : "–";
    case City: return labels.city();
    case Threat: return numberText(game.threat);
    case Result: return labels.result();
    case Rounds: return numberText(game.rounds);
    case TimePlayed: // In minutes alone, which keeps the column narrow.
        return game.minutesPlayed() > 0 ? tr("%1 min").arg(game.minutesPlayed().value_or(0)) : QString();
    default: return game.campaignName;
    }
}

int GamesModel::readRows()
{
    pages_.clear();
    return player_.journal().countGames(filter_);
}

} // namespace skylog
