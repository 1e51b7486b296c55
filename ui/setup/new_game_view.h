#pragma once

#include "core/rules/position/setup.h"

#include <QWidget>

#include <memory>

namespace skylog {

class Player;

/// Chooses a game, and shows the set-up to copy onto the table. It stores no game itself.
class NewGameView : public QWidget {
    Q_OBJECT

public:
    explicit NewGameView(Player& player, QWidget* parent = nullptr);
    ~NewGameView() override;
    Q_DISABLE_COPY_MOVE(NewGameView)

    /// The set-up shown, complete with the scenario's draws.
    const Setup& setup() const;
    /// Starts from this set-up, as for another try.
    void propose(const Setup& setup);
    /// For a campaign: the city, its side, the scenario, the team and which sky tiles stay as given. The
    /// player still chooses the tiles' sides, the way to play and the house rules.
    void fixBattle(const Setup& setup);
    /// Shows a Back button.
    void setCancellable(bool cancellable);
    /// A line about the set-up shown, such as how hard it is. Empty text hides it.
    void setRemark(const QString& text);

signals:
    void setupChanged(const skylog::Setup& setup);
    void startRequested(const skylog::Setup& setup);
    /// The game on the table is half played: start it, then open `FixDialog` with `Purpose::Join`.
    void joinRequested(const skylog::Setup& setup);
    /// In place of `startRequested`: start it, and follow it by its tracks alone.
    void tracksRequested(const skylog::Setup& setup);
    void learnRequested();
    void cancelled();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Parts;
    QWidget* newForm();
    QWidget* newFooter();
    void arrange();
    void showSetup();

    std::unique_ptr<Parts> parts_;
};

} // namespace skylog
