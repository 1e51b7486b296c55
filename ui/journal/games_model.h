#pragma once

#include "core/journal/game_query.h"

#include <QAbstractTableModel>
#include <QCache>

namespace skylog {

class Session;

/// The games that a query finds. It reads a page at a time, as the view asks, so its cost hardly grows with
/// the journal.
class GamesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field : std::uint8_t { Date, City, Threat, Result, Rounds, TimePlayed, Campaign, FieldCount };

    explicit GamesModel(Session& session, QObject* parent = nullptr);

    /// The filter's own order is ignored.
    void setFilter(const GameQuery& filter);
    /// The filter in the chosen order.
    [[nodiscard]] GameQuery query() const;
    /// Reads the journal again. The view keeps its place unless the number of games has changed.
    void refresh();

    [[nodiscard]] GameSummary gameAt(int row) const;
    /// Looks only among the first rows and those round `near`; -1 if it is not there.
    [[nodiscard]] int rowOf(const QString& id, int near) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] const QList<GameSummary>& page(int number) const;
    [[nodiscard]] QString textOf(const GameSummary& game, int column) const;
    void reset();

    Session& session_;
    GameQuery filter_;
    int sortColumn_ = Date;
    bool descending_ = true;
    int count_ = 0;
    mutable QCache<int, QList<GameSummary>> pages_{20};
};

} // namespace skylog
