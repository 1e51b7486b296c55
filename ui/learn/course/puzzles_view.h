#pragma once

#include "ui/learn/course/drill.h"

#include <QFutureWatcher>
#include <QWidget>

#include <array>
#include <vector>

namespace skylog {

class Label;
class Navigator;
class Player;
class TileList;

/// The puzzles by grade, and the player's own costliest moves to try again.
class PuzzlesView : public QWidget {
    Q_OBJECT

public:
    explicit PuzzlesView(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    /// Reads the progress again.
    void refresh();

signals:
    void puzzleChosen(std::size_t index);
    void retryReady(const skylog::teach::Exercise& exercise, const skylog::CostlyMoveInGame& costly);

private:
    struct Shelf {
        Label* title = nullptr;
        TileList* list = nullptr;
    };

    Shelf addShelf(int tileWidth);
    void showCostlyMoves();
    void askCoach(const CostlyMoveInGame& costly);
    void openRetry();

    Player* player_;
    Navigator* navigator_;
    StudyLog studies_;
    Shelf own_;
    Label* ownNote_;
    std::array<Shelf, teach::grades.size()> byGrade_;
    std::vector<CostlyMoveInGame> costlyMoves_;
    CostlyMoveInGame asked_;
    QFutureWatcher<std::optional<teach::Exercise>> coach_;
};

} // namespace skylog
