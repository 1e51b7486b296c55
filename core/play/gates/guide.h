#pragma once

#include "core/play/gate.h"
#include "core/teach/quiz.h"

#include <functional>

namespace skylog {

/// Guides a first game: says what to do in each phase, and now and then holds a step until the player has
/// predicted its result.
class Guide : public Gate {
    Q_OBJECT

public:
    /// `isGuided` is asked with the id of each game that is opened.
    Guide(Play& play, std::function<bool(const QString&)> isGuided);

    /// For the far view, which hides the card: a question there would hold the step with nothing to answer.
    void setSilent(bool silent);

    bool holds(const PlayStep& step) override;
    void released() override { question_.reset(); }
    void gameOpened() override;
    void positionChanged() override { answered_.reset(); }
    void narrow(ViewOptions& options) const override;
    std::optional<GateCard> card() override;
    void answer(int number) override;

signals:
    /// The player wants no more guidance in this game.
    void stopped();

private:
    struct Asked {
        teach::Prediction prediction;
        State state;
        Event event;
    };
    struct Guess {
        teach::Prediction prediction;
        int given = 0;
    };

    void carryOn();
    static QString guidance(const State& state);
    static QString questionText(teach::Topic topic);
    static QString explanation(teach::Topic topic);

    std::function<bool(const QString&)> isGuided_;
    bool guiding_ = false;
    bool silent_ = false;
    teach::Quiz quiz_;
    std::optional<Asked> question_;
    std::optional<Guess> answered_;
};

} // namespace skylog
