#pragma once

#include "ui/common/page.h"

class QAction;
class QPushButton;

namespace skylog {

class GameController;
class JournalKeeper;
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
    GameController& controller() const { return *controller_; }
    PlaySurface& surface() const { return *surface_; }

    QList<KeyHelp> keyHelp() const override;

private:
    void addGameActions();
    void addResultButtons();
    void connectToOthers();
    void load(const QString& id);
    void followSettings();
    void followGame();
    void showResultButtons();
    QString campaignId() const;
    void editTable(bool joining);
    void showRebuildList();
    void tryAgain();

    GameController* controller_;
    PlaySurface* surface_;
    SideCard* side_;
    Speaker* speaker_;
    const JournalKeeper* keeper_ = nullptr; ///< The controller owns it.

    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* fix_ = nullptr;
    QPushButton* fixButton_ = nullptr;
    QPushButton* backToCampaign_ = nullptr;
    QPushButton* tryAgain_ = nullptr;
    QPushButton* newGame_ = nullptr;
};

} // namespace skylog
