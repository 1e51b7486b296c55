#pragma once

#include "core/play/gates/attempt.h"
#include "core/play/play.h"
#include "ui/learn/course/task_card.h"

#include <QWidget>

#include <memory>

class QPushButton;

namespace skylog {

class PlaySurface;
class Navigator;
class Player;

/// Plays lessons and puzzles on the Table page's own surface, so that a learner learns the real controls.
class ExerciseView : public QWidget {
    Q_OBJECT

public:
    explicit ExerciseView(Player& player, Navigator& navigator, QWidget* parent = nullptr);
    ~ExerciseView() override;
    Q_DISABLE_COPY_MOVE(ExerciseView)

    void present(std::unique_ptr<Drill> drill);
    PlaySurface& surface() const { return *surface_; }
    teach::Outcome outcome() const { return attempt_.judgement().outcome; }

signals:
    /// The run is over, or the player has left it.
    void closed();
    void entryRequested(const QString& id);

private:
    void addButtons();
    void restart();
    void followPosition();
    void showHint();
    void goOn();
    void showTexts();
    TaskRemark remark(const DrillTexts& texts) const;
    QString failureText(const DrillTexts& texts) const;

    Player* player_;
    Navigator* navigator_;
    StudyLog studies_;
    Play play_;
    Attempt& attempt_ = play_.addGate<Attempt>();
    PlaySurface* surface_;
    std::unique_ptr<Drill> drill_;
    bool hintAsked_ = false;
    std::optional<Event> hint_;

    TaskCard* card_;
    QPushButton* hintButton_ = nullptr;
    QPushButton* rule_ = nullptr;
    QPushButton* previous_ = nullptr;
    QPushButton* restart_ = nullptr;
    QPushButton* leave_ = nullptr;
};

} // namespace skylog
