#pragma once

#include "core/journal/game_query.h"

#include <QWidget>

class QVBoxLayout;

namespace skylog {

class Card;
class Label;
class PlotView;
class Player;
struct PersonalBest;

/// Totals, records and win rates of the games that a filter leaves.
class StatisticsView : public QWidget {
    Q_OBJECT

public:
    explicit StatisticsView(Player& player, QWidget* parent = nullptr);

    void showGames(const GameQuery& filter);
    void addCard(QWidget* card);

signals:
    void gameRequested(const QString& id);

private:
    QLayout* newTotals();
    Card* newRecord(const PersonalBest& record);

    Player& player_;
    Label* games_;
    Label* won_;
    Label* time_;
    Label* leftOut_;
    QLayout* records_;
    QList<PlotView*> plots_;
    QVBoxLayout* right_;
};

} // namespace skylog
