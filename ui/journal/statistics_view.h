#pragma once

#include "core/journal/game_query.h"

#include <QWidget>

class QVBoxLayout;

namespace skylog {

class Label;
class PlotView;
class Player;

/// Totals and win rates of the finished games that a filter leaves.
class StatisticsView : public QWidget {
    Q_OBJECT

public:
    explicit StatisticsView(Player& player, QWidget* parent = nullptr);

    void showGames(const GameQuery& filter);
    void addCard(QWidget* card);

private:
    QLayout* newTotals();

    Player& player_;
    Label* games_;
    Label* won_;
    Label* time_;
    PlotView* byThreat_;
    PlotView* byCity_;
    PlotView* losses_;
    QVBoxLayout* right_;
};

} // namespace skylog
