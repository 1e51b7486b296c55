#pragma once

#include "core/journal/game_query.h"
#include "ui/common/folding_row.h"

class QComboBox;
class QLineEdit;

namespace skylog {

class DateField;
class Player;

/// The search and the filters that the list of games and the statistics share.
class FilterBar : public FoldingRow {
    Q_OBJECT

public:
    explicit FilterBar(Player& player, QWidget* parent = nullptr);

    [[nodiscard]] GameQuery filter() const;
    [[nodiscard]] bool isClear() const;
    /// Leaves only this campaign's games, or all games for an empty id.
    void showOnly(const QString& campaignId);
    /// Lists the journal's cities and campaigns anew, in the current language. True if the one chosen has
    /// gone.
    bool refresh();
    /// The search stays enabled.
    void setFiltersEnabled(bool enabled);

signals:
    void changed();
    /// Enter was pressed in the search.
    void searchEnded();

private:
    QComboBox* newChoice(const char* name) const;
    void listCities();
    void listCampaigns();
    void limitDates(GameQuery& query) const;
    void announceChange();

    Player& player_;
    QLineEdit* search_;
    QComboBox* city_;
    QComboBox* threat_;
    QComboBox* result_;
    QComboBox* campaign_;
    QComboBox* period_;
    DateField* from_;
    DateField* to_;
};

} // namespace skylog
