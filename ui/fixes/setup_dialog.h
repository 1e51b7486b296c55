#pragma once

#include "core/record/game.h"

#include <QDialog>

#include <vector>

namespace skylog {

class BoardView;
class ChipRow;
class Label;
class Player;

/// Turns the city or a sky tile of the open game to its other side, after the game has begun.
class SetupDialog : public QDialog {
    Q_OBJECT

public:
    /// `game` is the player's open one. Accepting stores it under the mended set-up.
    SetupDialog(Player& player, Game game, QWidget* parent = nullptr);

    void accept() override;

private:
    QWidget* newPanel();
    void present();
    void offerSkySides(std::size_t index);
    QString verdictOn(const Game& replayed) const;

    Player& player_;
    Game game_;
    Setup setup_;
    bool knowsBoard_ = true;
    bool isBattle_ = false;
    BoardView* board_ = nullptr;
    ChipRow* city_ = nullptr;
    std::vector<ChipRow*> sky_;
    Label* verdict_ = nullptr;
};

} // namespace skylog
