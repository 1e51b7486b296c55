#include "core/play/gates/attempt.h"

#include "core/play/play.h"

namespace skylog {

void Attempt::begin(const teach::Exercise& exercise, teach::Foresight foresight)
{
    exercise_ = exercise;
    foresight_ = foresight;
    play().open(Game{exercise.record}, exercise.record.events.size());
}

void Attempt::positionChanged()
{
    const teach::Outcome before = judgement_.outcome;
    judgement_ = teach::judge(exercise_, play().game(), foresight_);
    if (judgement_.outcome == teach::Outcome::Solved && before != teach::Outcome::Solved) {
        emit solved();
    }
}

void Attempt::narrow(ViewOptions& options) const
{
    options.proposals = false;
    options.asksOn = judgement_.outcome == teach::Outcome::Open;
    options.outlook = options.outlook && options.asksOn;
}

} // namespace skylog
