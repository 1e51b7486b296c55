#include "core/play/gates/attempt.h"

#include "core/play/play.h"

#include <QScopedValueRollback>

namespace skylog {

void Attempt::begin(const teach::Exercise& exercise, teach::Foresight foresight)
{
    exercise_ = exercise;
    foresight_ = foresight;
    judgement_ = {};
    play().open(Game{exercise.record}, exercise.record.events.size());
    if (exercise.activity == teach::Activity::Watches) {
        playSolution();
    }
}

void Attempt::choose(std::size_t option)
{
    if (judgement_.outcome == teach::Outcome::Solved || option >= exercise_.options.size()) {
        return;
    }
    if (const teach::Text& objection = exercise_.options.at(option).objection; objection.empty()) {
        playSolution();
    } else {
        judgement_ = {teach::Outcome::Missed, objection};
        play().refresh();
    }
}

void Attempt::playSolution()
{
    const QScopedValueRollback playing(playsSolution_, true);
    play().take(exercise_.solution);
}

/// Where the learner only watches or answers, their own moves come to nothing.
bool Attempt::holds(const PlayStep& /*step*/)
{
    if (exercise_.activity == teach::Activity::Plays || playsSolution_) {
        return false;
    }
    QMetaObject::invokeMethod(this, [this] { play().dropHeldStep(); }, Qt::QueuedConnection);
    return true;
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
    options.asksOn =
        judgement_.outcome == teach::Outcome::Open && exercise_.activity == teach::Activity::Plays;
    options.outlook = options.outlook && options.asksOn;
}

} // namespace skylog
