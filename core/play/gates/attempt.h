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
    const teach::Judgement& judgement() const { return judgement_; }

    void positionChanged() override;
    void narrow(ViewOptions& options) const override;

signals:
    void solved();

private:
    teach::Exercise exercise_;
    teach::Foresight foresight_ = teach::Foresight::None;
    teach::Judgement judgement_;
};

} // namespace skylog
