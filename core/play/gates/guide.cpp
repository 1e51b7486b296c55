#include "core/play/gates/guide.h"

#include "core/play/play.h"
#include "core/wording/labels.h"

#include <utility>

namespace skylog {
namespace {

constexpr int stopGuiding = -1;

} // namespace

Guide::Guide(Play& play, std::function<bool(const QString&)> isGuided)
    : Gate(play), isGuided_(std::move(isGuided))
{
}

void Guide::gameOpened()
{
    guiding_ = play().hasGame() && isGuided_(play().gameId());
    quiz_ = {};
}

void Guide::setSilent(bool silent)
{
    if (std::exchange(silent_, silent) != silent) {
        carryOn();
    }
}

void Guide::carryOn()
{
    if (question_) {
        play().passHeldStep();
    }
    play().refresh();
}

/// Previews and proposals would answer the question before it is asked.
void Guide::narrow(ViewOptions& options) const
{
    if (guiding_ && !silent_ && quiz_.mayAsk(play().rules(), play().state())) {
        options.outlook = false;
        options.proposals = false;
    }
}

bool Guide::holds(const PlayStep& step)
{
    for (std::size_t index = 0; guiding_ && !silent_ && !question_ && index < step.events().size(); ++index) {
        if (const auto asked = quiz_.questionFor(play().rules(), step.before(index), step.events()[index])) {
            question_ = Asked{*asked, step.before(index), step.events()[index]};
        }
    }
    return question_.has_value();
}

void Guide::answer(int number)
{
    if (number == stopGuiding) {
        guiding_ = false;
        emit stopped();
        carryOn();
    } else if (const std::optional<Asked> asked = question_) {
        quiz_.noteAnswer(asked->state, asked->prediction, number == asked->prediction.answer);
        play().passHeldStep();
        answered_ = Guess{asked->prediction, number};
        play().refresh();
    }
}

std::optional<GateCard> Guide::card()
{
    if (!guiding_) {
        return {};
    }
    GateCard card{
        .name = "guide",
        .caption = tr("Your first game"),
        .text = guidance(play().state()),
        .buttons = {{"stopGuiding", tr("Stop guiding"), GateAnswer{this, stopGuiding}, Prominence::Slight}},
        .urgency = question_ || answered_ ? Urgency::Pressing : Urgency::Standing};
    if (question_) {
        card.caption = tr("Predict it");
        card.tone = Tone::Asking;
        card.about = question_->event;
        card.text = wording::labelOf(play().rules(), question_->state, question_->event) + ". **" +
                    questionText(question_->prediction.topic) + "**";
        for (int value = 0; value <= question_->prediction.highestChoice; ++value) {
            const QString digits = QString::number(value);
            const char key = digits.size() == 1 ? digits[0].toLatin1() : '\0';
            card.choices.push_back({"guess" + digits, digits, GateAnswer{this, value}, {}, key});
        }
    } else if (answered_) {
        const teach::Prediction& asked = answered_->prediction;
        const bool right = answered_->given == asked.answer;
        card.verdictTone = right ? Tone::Good : Tone::Warning;
        card.verdict = right ? tr("Right: %1.").arg(asked.answer)
                             : tr("It is %1, not %2.").arg(asked.answer).arg(answered_->given) + " " +
                                   explanation(asked.topic);
    }
    return card;
}

QString Guide::guidance(const State& state)
{
    switch (state.phase()) {
    case Phase::Roll:
        return state.thisRound.placed
                   ? tr("That die was white, so roll the rest again, and enter what they show.")
                   : tr("Roll all five real dice, and enter what they show, **grey first**.");
    case Phase::Dice:
        return state.thisRound.placed
                   ? tr("Move the pieces as “On your table” says, then place the next die, there and here.")
                   : tr("Put a die in your base, then do the same here. Each round, try to gain **energy**, "
                        "do **research** and **dig**. For any question, press **F1**.");
    case Phase::Rooms:
        return tr("**Click each room** that you want to use, or type its space, and move the real markers as "
                  "you go. End the round last.");
    case Phase::Spawn:
        return tr("The columns tie, so you choose. Send ships where you will not need a high die.");
    case Phase::Over:
        return state.result == Result::Won
                   ? tr("**Your first win!** Next, try threat level 1, or the robots of another city.")
                   : tr("A loss teaches too. Let the coach review the game, then try again on the city’s "
                        "**damaged** side.");
    case Phase::Choice: break;
    }
    return {};
}

QString Guide::questionText(teach::Topic topic)
{
    switch (topic) {
    case teach::Topic::Descent:
    case teach::Topic::GunDescent: return tr("How many rows do the ships in that column drop?");
    case teach::Topic::EnergyGained: return tr("How much energy will you have after this room?");
    case teach::Topic::ResearchSteps: return tr("How many spaces does research advance?");
    case teach::Topic::ShipsShot: return tr("How many ships are shot down?");
    case teach::Topic::DigCost: break;
    }
    return tr("How much energy does this dig cost?");
}

QString Guide::explanation(teach::Topic topic)
{
    switch (topic) {
    case teach::Topic::Descent: return tr("Ships drop by the die’s value, whatever the room.");
    case teach::Topic::GunDescent: return tr("A gun takes one row off the die’s value.");
    case teach::Topic::EnergyGained: return tr("Add the dice and the modifier, up to the end of the track.");
    case teach::Topic::ResearchSteps: return tr("The room’s value pays the costs of the next spaces.");
    case teach::Topic::ShipsShot:
        return tr("Fighters hit every ship on an explosion up to the room’s value.");
    case teach::Topic::DigCost: break;
    }
    return tr("The distance makes no difference.");
}

} // namespace skylog
