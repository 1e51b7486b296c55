#pragma once

#include "core/player/study_log.h"

#include <QWidget>

#include <array>
#include <vector>

class QPushButton;

namespace skylog {

class Card;
class Label;
class Player;
class TileList;

/// The way from a closed box to a first win, and the lesson that would help most now.
class CourseView : public QWidget {
    Q_OBJECT

public:
    explicit CourseView(Player& player, QWidget* parent = nullptr);

    /// Reads the progress again.
    void refresh();

signals:
    void unboxingRequested();
    void lessonChosen(const skylog::teach::Lesson& lesson);
    void guidedGameRequested();
    void puzzlesRequested();

private:
    /// A card with a few words and one button.
    struct Stage {
        Card* card = nullptr;
        Label* title = nullptr;
        Label* text = nullptr;
        QPushButton* button = nullptr;
    };
    struct Shelf {
        Card* card = nullptr;
        Label* title = nullptr;
        TileList* list = nullptr;
        std::vector<const teach::Lesson*> lessons;
    };
    enum class NextStep : std::uint8_t { Unboxing, Lesson, FirstGame, Puzzles };

    static Stage newStage(bool prominent);
    void buildShelf(Shelf& shelf);
    Shelf& shelfOf(teach::CoursePart part) { return shelves_[indexOf(part)]; }
    void showNextStep();
    void showShelves();
    void takeNextStep();
    NextStep nextStep() const;
    static QString reasonFor(const teach::Suggestion& suggestion);

    Player* player_;
    StudyLog studies_;
    std::optional<teach::Suggestion> suggestion_;
    Stage next_;
    Stage unboxing_;
    Stage firstGame_;
    std::array<Shelf, indexOf(teach::CoursePart::Habits) + 1> shelves_;
};

} // namespace skylog
