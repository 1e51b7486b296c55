#pragma once

#include "core/teach/quiz.h"
#include "ui/common/widgets.h"
#include "ui/learn/study_log.h"
#include "ui/table/move_gate.h"

class QGridLayout;

namespace skylog {

class PlaySurface;
class Player;
class TeachingLabel;

/// Guides a first game: says what to do in each phase, and now and then holds a move until the player has
/// predicted its result. In any other game it stays hidden.
class GuideCard : public Card, public MoveGate {
    Q_OBJECT

public:
    /// It adds itself to the surface, and to its controller's gates.
    GuideCard(Player& player, PlaySurface& surface);

    bool holds(const Game& game, const Events& move) override;
    /// Empty while nothing is asked.
    const std::optional<teach::Prediction>& question() const { return question_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Answer {
        teach::Prediction prediction;
        int given = 0;
    };

    /// Leaves the surface alone, which has not yet caught up when a game is opened.
    void followGame();
    void followPosition();
    void followSettings();
    bool isQuizzing() const;
    /// Previews and proposals would answer the question before it is asked.
    void holdBackAnswers(bool held);
    void closeQuestion();
    void answer(int given);
    void showTexts();
    void showChoices();
    QString guidance() const;
    static QString questionText(teach::Topic topic);
    static QString explanation(teach::Topic topic);

    Player* player_;
    PlaySurface* surface_;
    StudyLog studies_;
    bool guiding_ = false;
    bool holdingBack_ = false;
    teach::Quiz quiz_;
    std::optional<teach::Prediction> question_;
    Event askedAbout_;
    std::optional<Answer> answered_;

    Label* verdict_;
    TeachingLabel* text_;
    QGridLayout* choices_;
    QPushButton* stop_;
};

} // namespace skylog
