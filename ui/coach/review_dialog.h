#pragma once

#include "core/record/game.h"
#include "ui/coach/thinker.h"

#include <QDialog>

class QBoxLayout;
class QProgressBar;
class QPushButton;
class QSlider;

namespace skylog {

class BoardView;
class Card;
class Label;
class PlotView;
class Navigator;
class Player;

/// The coach's review of a game: its chances, luck and skill, and the costliest decisions on the board.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts thinking at once. Closing it cancels.
    explicit ReviewDialog(Record record, QWidget* parent = nullptr, Effort effort = Effort::Full);

    void done(int result) override;

signals:
    void reviewed(const skylog::Review& review);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* newReport();
    void showReview(const Review& review);
    void setTexts();
    void fillPlot(const Review& review);
    void fillFigures(const Review& review);
    void fillChoices(const Review& review);
    void showPosition(std::size_t events);
    void addDecision(const Decision& decision, bool calibrated);

    Game game_;
    Coach coach_; ///< For its rules, in which the lines of a review are played.
    std::optional<Review> review_;
    std::size_t shown_ = 0;

    QBoxLayout* columns_;
    BoardView* board_;
    Label* title_;
    Label* status_;
    QProgressBar* progress_;
    Card* chances_;
    PlotView* plot_;
    QSlider* slider_;
    QBoxLayout* figures_;
    Card* decisions_;
    QBoxLayout* choices_;
    QBoxLayout* detail_;
    QPushButton* close_;
    Thinker thinker_;
};

/// Opens the review of a stored game over `parent`, and keeps its figures if the game is finished.
void openReview(Player& player, Navigator& navigator, const QString& gameId, QWidget* parent);

} // namespace skylog
