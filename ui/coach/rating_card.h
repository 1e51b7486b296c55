#pragma once

#include "ui/common/widgets.h"

namespace skylog {

class Navigator;
class Player;
class PlotView;

/// For the Journal page: the player's rating over time, their even game, and their habits across games.
class RatingCard : public Card {
    Q_OBJECT

public:
    RatingCard(Player& player, Navigator& navigator, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void plot();
    void listHabits();

    Player& player_;
    Navigator& navigator_;
    Label* rating_;
    Label* evenGame_;
    PlotView* plot_;
    QVBoxLayout* habits_;
    Label* note_;
};

} // namespace skylog
