#pragma once

#include "core/coach/review/review.h"

#include <QDialog>
#include <QFutureWatcher>

class QBoxLayout;
class QButtonGroup;
class QProgressBar;
class QPushButton;

namespace skylog {

class BoardView;
class DecisionsView;
class HabitsView;
class Label;
class Navigator;
class Player;

/// The coach's review of a game, beside the board: first the habits that cost most, then the decisions.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts thinking at once. Closing it cancels.
    explicit ReviewDialog(Record record, Rating rating = {}, QWidget* parent = nullptr);
    ~ReviewDialog() override;
    Q_DISABLE_COPY_MOVE(ReviewDialog)

    /// For a game whose result was given by hand.
    void nameResult(const QString& result);
    void done(int result) override;

signals:
    void reviewed(const skylog::Review& review);
    void lessonRequested(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum ReviewTab : std::uint8_t { Habits, Decisions };

    QLayout* newTabs();
    void showReview(const Review& review);
    void turnTo(int tab);
    void setTexts();

    Game game_;
    QString statedResult_;
    std::optional<Review> review_;

    QBoxLayout* columns_;
    BoardView* board_;
    Label* title_;
    Label* verdict_;
    QProgressBar* progress_;
    QButtonGroup* tabs_;
    QBoxLayout* report_;
    HabitsView* habits_ = nullptr;
    DecisionsView* decisions_ = nullptr;
    Label* caveats_;
    QPushButton* close_;
    QFutureWatcher<Review> reviewing_;
};

/// Opens the review of a stored game over `parent`, and keeps its costliest moves if the game is finished.
void openReview(Player& player, Navigator& navigator, const QString& gameId, QWidget* parent);

} // namespace skylog
