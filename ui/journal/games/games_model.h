#pragma once

#include "core/journal/game_query.h"
#include "ui/journal/sorted_model.h"

#include <QCache>

namespace skylog {

class Player;

/// The games that a query finds. It reads a page at a time, as the view asks, so its cost hardly grows with
/// the journal.
class GamesModel : public SortedModel {
    Q_OBJECT

public:
    enum Field : std::uint8_t { Date, City, Threat, Result, Rounds, TimePlayed, Campaign, FieldCount };

    explicit GamesModel(Player& player, QObject* parent = nullptr);

    /// The filter's own order is ignored.
    void setFilter(const GameQuery& filter);
    /// The filter in the chosen order.
    [[nodiscard]] GameQuery query() const;
    /// Reads the journal again. The view keeps its place unless the number of games has changed.
    void refresh();

    [[nodiscard]] GameSummary gameAt(int row) const;
    /// Looks only among the first rows and those round `around`; -1 if it is not there.
    [[nodiscard]] int rowOf(const QString& id, int around) const;

    QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] const QList<GameSummary>& page(int number) const;
    [[nodiscard]] QString textOf(const GameSummary& game, int column) const;
    [[nodiscard]] QStringList headings() const override;
    int readRows() override;

    Player& player_;
    GameQuery filter_;
    mutable QCache<int, QList<GameSummary>> pages_{20};
};

} // namespace skylog
