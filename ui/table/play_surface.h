#pragma once

#include "core/rules/events/cause.h"

#include <QWidget>

#include <memory>

namespace skylog {

class BoardView;
class GameController;

/// Where a game is played by keys, mouse or touch: the board, the tracks, the prompt, the preview and
/// "On your table". It sends moves to its controller and shows what that says.
class PlaySurface : public QWidget {
    Q_OBJECT

public:
    /// The controller must outlive the surface. It need not have a game yet.
    explicit PlaySurface(GameController& controller, QWidget* parent = nullptr);
    ~PlaySurface() override;
    Q_DISABLE_COPY_MOVE(PlaySurface)

    GameController& controller() const;
    /// The surface sets its position, marks, selection, preview and trail. Highlights and suggestions are
    /// left to others.
    BoardView& board() const;

    /// Puts a card at the top of the side column, which is there only while it has something to show.
    /// The surface takes ownership; whoever added the card shows and hides it.
    void addPanel(QWidget* panel);
    /// Puts a widget at the bottom of the side column, where it takes the height that is left.
    void setSideFiller(QWidget* filler);
    /// Puts a button in the row of Undo and Redo.
    void addButton(QWidget* button);
    /// Puts a button under the result of a finished game.
    void addResultButton(QWidget* button);

    /// Both are on at first.
    void setPreviewsOn(bool on);
    void setProposalsOn(bool on);
    /// Hides previews whatever the player's setting, while they are asked to work a result out.
    void setPreviewsHeldBack(bool heldBack);
    /// A lesson that is decided asks for no further move.
    void setPromptShown(bool shown);
    /// Only the tracks, the prompt and "On your table", in very large type.
    void setFarView(bool on);
    /// How long after a move Enter is taken for a doubled key, and ignored.
    void setRepeatGuard(int milliseconds);

    /// What F1 asks about: the latest refusal, else what is pointed at, else the latest effect.
    Cause causeInQuestion() const;

signals:
    /// A "Why?" link, or F1.
    void whyRequested(const skylog::Cause& cause);
    /// What a player who is not looking at the screen should hear: the moves to make, or a refusal.
    void announced(const QString& text);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Parts;
    void connectParts();
    void arrange();
    void restyle();
    void followGame();
    void followEntry();

    std::unique_ptr<Parts> parts_;
};

} // namespace skylog
