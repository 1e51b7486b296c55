#pragma once

#include <QDialog>

namespace skylog {

class Box;
class Player;

/// "Check against my box": corrects the built-in tiles, makes new ones, and shares both as packs.
class BoxDialog : public QDialog {
    Q_OBJECT

public:
    explicit BoxDialog(Player& player, QWidget* parent = nullptr);

    /// Asks first if a tile is unfinished.
    void reject() override;

private:
    QWidget* newList();
    QWidget* newButtons(Player& player);
    void askForNewTile();
    void askToReset();

    Box* box_;
};

} // namespace skylog
