#pragma once

#include "core/record/game.h"

#include <QDialog>

class QListView;
class QSlider;

namespace skylog {

class BoardView;
class Label;
class Player;

/// Steps through a stored game on the board, and starts a new game from any of its positions.
class ReplayDialog : public QDialog {
    Q_OBJECT

public:
    ReplayDialog(Player& player, QString gameId, Game game, QWidget* parent = nullptr);

private:
    QWidget* newSide();
    QLayout* newSteps();
    QLayout* newButtons();
    void listMoves();
    void showPosition(int count);
    void playOn();

    Player& player_;
    QString gameId_;
    Game game_;
    BoardView* board_;
    Label* round_;
    Label* tracks_;
    Label* note_;
    QListView* moves_;
    QSlider* position_;
    QPushButton* playOn_;
};

} // namespace skylog
