#pragma once

#include "core/play/gate.h"
#include "core/teach/exercise.h"

namespace skylog {

/// A try at a lesson's task or a puzzle. It is judged after every move, and asks for no more once decided.
class Attempt : public Gate {
    Q_OBJECT

public:
    using Gate::Gate;

    void begin(const teach::Exercise& exercise, teach::Foresight foresight);
    /// Answers the exercise's question. After a wrong option, another may be chosen.
    void choose(std::size_t option);
    const teach::Judgement& judgement() const { return judgement_; }

    bool holds(const PlayStep& step) override;
    void positionChanged() override;
    void narrow(ViewOptions& options) const override;

signals:
    void solved();

private:
    void playSolution();

    teach::Exercise exercise_;
    teach::Foresight foresight_ = teach::Foresight::None;
    teach::Judgement judgement_;
    bool playsSolution_ = false;
};

} // namespace skylog
