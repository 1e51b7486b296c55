#pragma once

#include <QDialog>

namespace skylog {

class Box;
class Session;

/// "Check against my box": corrects the built-in tiles, makes new ones, and shares both as packs.
class BoxDialog : public QDialog {
    Q_OBJECT

public:
    explicit BoxDialog(Session& session, QWidget* parent = nullptr);

    /// Asks first if a tile is unfinished.
    void reject() override;

private:
    QWidget* newList();
    QWidget* newButtons(Session& session);
    void askForNewTile();
    void askToReset();

    Box* box_;
};

} // namespace skylog
