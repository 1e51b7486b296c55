#include "core/play/gates/tutor.h"

#include "core/coach/words/coach_words.h"
#include "core/coach/words/reason_words.h"
#include "core/play/play.h"

#include <QtConcurrentRun>

#include <algorithm>

namespace skylog {
namespace {

enum TutorAnswer : std::uint8_t { AskForHint, PlayAnyway };

bool isChosen(const Event& event)
{
    return !std::holds_alternative<Roll>(event) && !std::holds_alternative<Token>(event) &&
           !std::holds_alternative<Fix>(event);
}

/// The player has seen only their own move, so a fault of a later die in its line would be a riddle.
std::optional<Reason> causeOf(const Rules& rules, const Decision& decision)
{
    const auto* place = std::get_if<Place>(&decision.played.event);
    for (const Reason& reason : reasonsAgainst(rules, decision.faced, decision.played, decision.best)) {
        if (reason.die.pips == 0 || (place != nullptr && reason.die == place->die)) {
            return reason;
        }
    }
    return std::nullopt;
}

} // namespace

Tutor::Tutor(Play& play) : Gate(play)
{
    connect(&weighing_, &QFutureWatcherBase::resultReadyAt, this, [this] { decide(weighing_.result()); });
}

Tutor::Weighing Tutor::weigh(const Setup& setup, Rating rating, const PlayStep& step)
{
    Coach coach{setup, rating};
    Weighing weighing{.calibrated = coach.isCalibrated()};
    for (std::size_t index = 0; index < step.events().size(); ++index) {
        const Event& event = step.events()[index];
        const Advice advice = isChosen(event) ? coach.advise(step.before(index), event) : Advice{};
        if (const RatedMove* played = advice.find(event)) {
            const Decision part{.faced = step.before(index), .played = *played, .best = advice.moves.front()};
            weighing.worst = std::ranges::max(weighing.worst, part, {}, &Decision::loss);
        }
    }
    if (weighing.worst.loss() > 0) {
        weighing.cause = causeOf(coach.rules(), weighing.worst);
    }
    return weighing;
}

bool Tutor::holds(const PlayStep& step)
{
    if (!threshold_ || std::ranges::none_of(step.events(), isChosen)) {
        return false;
    }
    weighing_.setFuture(QtConcurrent::run(&Tutor::weigh, play().rules().setup(), rating_, step));
    return true;
}

void Tutor::decide(const Weighing& weighing)
{
    if (weighing.worst.loss() > threshold_.value_or(1)) {
        objection_ = weighing;
        play().noteHint();
        play().refresh();
    } else {
        play().passHeldStep();
    }
}

void Tutor::released()
{
    weighing_.setFuture({});
    objection_.reset();
}

void Tutor::narrow(ViewOptions& options) const
{
    options.farView = options.farView && !objection_;
}

std::optional<GateCard> Tutor::card()
{
    if (!objection_) {
        return {};
    }
    const Decision& worst = objection_->worst;
    const QString warning =
        objection_->calibrated
            ? tr("This move would lower your chance of winning from %1 to %2.")
                  .arg(wording::chanceText(worst.best.yours), wording::chanceText(worst.played.yours))
            : tr("The coach sees a much better move.");
    return GateCard{
        .name = "tutor",
        .caption = tr("Tutor"),
        .text = objection_->cause ? warning + ' ' + wording::sentenceOf(*objection_->cause) : warning,
        .tone = Tone::Warning,
        .buttons = {{"thinkAgain", tr("Think again (Esc)"), Stroke{Stroke::Kind::Escape}, Prominence::Main},
                    {"tutorHint", tr("Hint (H)"), GateAnswer{this, AskForHint}, {}, 'h'},
                    {"playAnyway", tr("Play anyway (P)"), GateAnswer{this, PlayAnyway}, {}, 'p'}}};
}

void Tutor::answer(int number)
{
    if (number == PlayAnyway) {
        play().passHeldStep();
    } else {
        play().dropHeldStep();
        emit hintRequested();
    }
}

} // namespace skylog
