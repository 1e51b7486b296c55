#pragma once

#include "core/journal/people.h"
#include "ui/common/navigator.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace skylog {

class Page;
class Player;
class Workspace;

/// Opens a player's journal, and makes sure that closing it loses nothing unnoticed.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// With an empty path, it opens the journal of the player who was chosen last.
    explicit MainWindow(const QString& journalPath = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Player& player() const { return *player_; }
    [[nodiscard]] Navigator& navigator() { return navigator_; }
    [[nodiscard]] Page& currentPage() const;
    /// Takes a record file into the journal and opens it, or says why not.
    void openRecord(const QString& path);
    /// Otherwise Windows makes the window as tall as its page would like, even past the screen's edge.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void openJournal(const Person& person);
    void switchTo(const Person& person);
    void showTitle();
    [[nodiscard]] bool wouldLoseGames() const;
    void askBeforeLosingGames(const std::function<void()>& leave);

    std::unique_ptr<Player> player_;
    Navigator navigator_;
    std::unique_ptr<Workspace> workspace_;
    bool lossAccepted_ = false;
};

} // namespace skylog
