#pragma once

#include "core/journal/game_query.h"
#include "ui/common/folding_row.h"

namespace skylog {

class GameDetails;
class GamesModel;
class JournalTable;
class Label;
class Navigator;
class Player;

/// The list of games, beside the one that is selected.
class GamesView : public FoldingRow {
    Q_OBJECT

public:
    explicit GamesView(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    [[nodiscard]] GamesModel& model() const { return *model_; }
    [[nodiscard]] GameDetails& details() const { return *details_; }

    void setFilter(const GameQuery& filter, bool isClear);
    void refresh();
    void select(const QString& gameId);

private:
    void selectRow(int row);
    void fitColumns();
    void showCount();

    Player& player_;
    Navigator& navigator_;
    GamesModel* model_;
    JournalTable* table_;
    Label* count_;
    GameDetails* details_;
    QWidget* side_;
    bool unfiltered_ = true;
};

} // namespace skylog
