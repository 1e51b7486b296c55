#pragma once

#include "core/coach/reasons/aspects.h"
#include "ui/common/widgets.h"

#include <QFutureWatcher>

#include <memory>

namespace skylog {

class PlaySurface;
class Reviews;

/// The hint, in steps: a nudge, then the three best moves. It hides again whenever the position changes.
class HintCard : public Card {
    Q_OBJECT

public:
    /// Both must outlive it.
    HintCard(PlaySurface& surface, const Reviews& reviews);

    /// Takes the next step; after the last, it closes.
    void step();
    void dismiss();

signals:
    void helped();
    void openedOrClosed();

private:
    enum class HintStep : std::uint8_t { Closed, AskingDice, Thinking, Nudging, Showing };
    /// How much is said of the moves, from the most to the least.
    enum class Detail : std::uint8_t { EveryLine, BestLine, BestReasons, MovesAlone };
    struct Answer {
        std::shared_ptr<const Rules> rules;
        State state;
        bool calibrated = false;
        Silence silence = Silence::None;
        Nudge nudge;
        std::vector<RatedMove> best;
    };

    static Answer answerTo(const Setup& setup, Rating rating, const State& state);
    void think(const State& state);
    void showNudge();
    void moveTo(HintStep step);
    void rebuild();
    void addDiceQuestion();
    void addMovesToFit();
    void addMoves(Detail detail);
    void addLine(const QString& text, Type type = Type::Body, Colour ink = Colour::Text);

    PlaySurface& surface_;
    const Reviews& reviews_;
    QVBoxLayout* content_;
    QPushButton* more_;
    QPushButton* close_;
    HintStep step_ = HintStep::Closed;
    Hand namedDice_; ///< What the player says that they hold, in a game logged without rolls.
    Answer answer_;
    QFutureWatcher<Answer> thinking_;
};

} // namespace skylog
