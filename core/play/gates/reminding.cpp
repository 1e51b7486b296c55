#include "core/play/gates/reminding.h"

#include "core/ask/worded_reference.h"
#include "core/play/play.h"

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

constexpr int explainReminder = 0;
constexpr int stopReminding = 1;
constexpr auto reminderCardName = "reminder";

} // namespace

Reminding::Reminding(Play& play, StudyLog studies) : Gate(play), studies_(studies)
{
    connect(&play, &Play::played, this, &Reminding::remind);
}

void Reminding::setOn(bool on)
{
    if (std::exchange(on_, on) != on) {
        shown_ = nullptr;
        play().refresh();
    }
}

/// One that is left out, or that gives way to another card, comes at its next occasion.
void Reminding::remind(std::size_t firstEvent)
{
    const Game& game = play().game();
    for (std::size_t index = firstEvent; on_ && shown_ == nullptr && index < game.cursor(); ++index) {
        const auto due = teach::remindersAfter(game, index);
        const auto unseen = std::ranges::find_if(
            due, [this](const teach::Reminder* each) { return !studies_.hasSeen(*each); });
        shown_ = unseen == due.end() ? nullptr : *unseen;
    }
    if (shown_ != nullptr) {
        play().refresh();
        if (std::ranges::count(play().moment().cards, reminderCardName, &GateCard::name) > 0) {
            studies_.noteSeen(*shown_);
        }
    }
}

std::optional<GateCard> Reminding::card()
{
    if (shown_ == nullptr) {
        return {};
    }
    return GateCard{
        .name = reminderCardName,
        .caption = tr("Easy to get wrong"),
        .text = "**" + inLanguage(shown_->title) + ".** " + inLanguage(shown_->text),
        .tone = Tone::Asking,
        .buttons = {{"whyReminded", tr("Why?"), GateAnswer{this, explainReminder}, Prominence::Slight},
                    {"remindersOff", tr("No reminders"), GateAnswer{this, stopReminding},
                     Prominence::Slight}},
        .urgency = Urgency::Passing};
}

void Reminding::answer(int number)
{
    if (number == stopReminding) {
        emit stopped();
    } else if (shown_ != nullptr) {
        emit whyRequested(shown_->rule);
    }
}

} // namespace skylog
