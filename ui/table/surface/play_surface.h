#pragma once

#include "core/play/moment/moment.h"
#include "ui/board/picture/board_overlay.h"

#include <QWidget>

#include <map>

class QPushButton;

namespace skylog {

class BoardView;
class ButtonBox;
class Card;
class GatePanel;
class PlayColumn;
class SideColumn;

/// Where a game is played by keys, mouse or touch: the board, the tracks, the prompt, the preview and
/// "On your table". It sends inputs to its `Play`, and paints each moment of that.
class PlaySurface : public QWidget {
    Q_OBJECT

public:
    /// The play must outlive the surface. It need not have a game yet.
    explicit PlaySurface(Play& play, QWidget* parent = nullptr);
    ~PlaySurface() override;
    Q_DISABLE_COPY_MOVE(PlaySurface)

    Play& play() const { return play_; }
    /// The surface sets its position, marks, selection, preview and trail. Highlights and suggestions are
    /// left to others.
    BoardView& board() const { return *board_; }

    /// Puts a card at the top of the side column, which is there only while it has something to show.
    /// The surface takes ownership; whoever added the card shows and hides it.
    void addPanel(QWidget* panel);
    /// Brings such a card into view, above whichever others are up.
    void putFirst(QWidget* panel);
    /// The most that such a card can show without scrolling.
    QSize roomForPanel() const;
    /// Puts a widget at the bottom of the side column, where it takes the height that is left.
    void setSideFiller(QWidget* filler);
    /// Puts a lesson's card above the prompt, and takes "On your table" away.
    void setTaskCard(QWidget* card);
    /// Puts a button in the row of Undo and Redo.
    void addButton(QWidget* button);

signals:
    /// A "Why?" link, or F1.
    void whyRequested(const skylog::Cause& cause);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectParts();
    bool takeStroke(const QKeyEvent& event);
    Cause causeInQuestion() const;
    void showPosition();
    void showMoment();
    void showGateCards();
    void showPreview();
    void restyle();
    void arrange();

    Play& play_;
    BoardView* board_;
    PlayColumn* column_;
    SideColumn* side_;
    Card* abilityCard_;
    ButtonBox* abilities_;
    QWidget* buttons_;
    QPushButton* undo_;
    QPushButton* redo_;
    std::map<QString, GatePanel*> gatePanels_;
    std::vector<SuggestionMarker> markers_; ///< Those on the board that are the moment's own.
    Events pointedInList_;
    bool pointerIsStale_ = false; ///< It still rests where the last move was clicked.
    bool farView_ = false;
};

} // namespace skylog
