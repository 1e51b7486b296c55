#pragma once

#include "core/play/input.h"
#include "ui/common/page.h"

class QAction;
class QPushButton;

namespace skylog {

class Play;
class PlaySurface;
class SideCard;
class Speaker;

/// The player's open game: the playing surface with its log, kept in the journal.
class TablePage : public Page {
    Q_OBJECT

public:
    explicit TablePage(Player& player, Navigator& navigator, QWidget* parent = nullptr);
    ~TablePage() override;
    Q_DISABLE_COPY_MOVE(TablePage)

    /// Hints, the tutor and reminders attach to these two.
    Play& play() const { return *play_; }
    PlaySurface& surface() const { return *surface_; }

    QList<KeyHelp> keyHelp() const override;

private:
    void addGameActions();
    void addResultMenu();
    void connectToOthers();
    void followSettings();
    void followGame();
    void editTable(bool joining);
    void showRebuildList();
    void goOn(Sequel sequel);

    Play* play_;
    PlaySurface* surface_;
    SideCard* side_;
    Speaker* speaker_;

    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* fix_ = nullptr;
    QPushButton* fixButton_ = nullptr;
};

} // namespace skylog
