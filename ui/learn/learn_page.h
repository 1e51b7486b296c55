#pragma once

#include "ui/common/page.h"

#include <array>
#include <cstdint>
#include <memory>

class QButtonGroup;
class QStackedWidget;

namespace skylog {

namespace teach {
struct Lesson;
}

class CourseView;
class Drill;
class ExerciseView;
class PuzzlesView;
class UnboxingView;

/// Unboxing, lessons, puzzles and the rules reference.
class LearnPage : public Page {
    Q_OBJECT

public:
    explicit LearnPage(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    QList<KeyHelp> keyHelp() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab : std::uint8_t { Lessons, Puzzles, Rules };

    QWidget* buildHome();
    QWidget* buildTab(Tab tab);
    void showTab(Tab tab);
    void showHome();
    void showFullPage(QWidget* view);
    void showUnboxing();
    void finishUnboxing(bool lessonsFirst);
    void startLesson(const teach::Lesson& lesson);
    void present(std::unique_ptr<Drill> drill);
    void playGuidedGame();
    /// The one in progress, or else a new one.
    QString guidedGame();

    QStackedWidget* views_;
    QWidget* home_ = nullptr;
    QButtonGroup* tabButtons_ = nullptr;
    QStackedWidget* tabs_ = nullptr;
    // Each is built when it is first needed.
    std::array<QWidget*, 3> builtTabs_{};
    CourseView* course_ = nullptr;
    PuzzlesView* puzzles_ = nullptr;
    UnboxingView* unboxing_ = nullptr;
    ExerciseView* exercise_ = nullptr;
};

} // namespace skylog
