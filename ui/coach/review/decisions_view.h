#pragma once

#include "core/coach/review/review.h"

#include <QWidget>

class QBoxLayout;
class QSlider;

namespace skylog {

class BoardView;
class Card;
class PlotView;

/// A review's chances, luck and skill, and any of its decisions on the board, the costliest first.
class DecisionsView : public QWidget {
    Q_OBJECT

public:
    /// All three must outlive it.
    DecisionsView(const Game& game, const Review& review, BoardView& board);

    void showOnBoard();

private:
    const Decision* shownDecision() const;
    void setTexts();
    void fillPlot();
    void fillFigures();
    void fillChoices();
    void fillDetail();
    void addDecision(const Decision& decision);
    void showPosition(std::size_t events);

    const Game& game_;
    const Review& review_;
    BoardView& board_;
    std::size_t shown_;

    Card* chances_;
    PlotView* plot_;
    QBoxLayout* figures_;
    Card* decisions_;
    QBoxLayout* choices_;
    QSlider* slider_;
    QBoxLayout* detail_;
};

} // namespace skylog
