#pragma once

#include "core/coach/review/review.h"

#include <QWidget>

class QButtonGroup;
class QVBoxLayout;

namespace skylog {

class BoardView;

/// A review's habits, each with its rounds and its lesson, and the game beside the pace of those that are
/// won.
class HabitsView : public QWidget {
    Q_OBJECT

public:
    /// All three must outlive it.
    HabitsView(const Game& game, const Review& review, BoardView& board);

    /// The chosen round, with its dice as they lay.
    void showOnBoard();

signals:
    void lessonRequested(const QString& id);

private:
    void rebuild();
    QWidget* newHabitCard(const HabitShown& shown);
    QWidget* newPaceCard();

    const Game& game_;
    const Review& review_;
    BoardView& board_;
    QVBoxLayout* cards_;
    QButtonGroup* rounds_;
    int round_ = 0;
};

} // namespace skylog
