// How `Play` takes keys and clicks, and what Enter means.

#include "core/play/moment/prompt_text.h"
#include "core/play/play.h"
#include "core/record/record_text.h"
#include "core/wording/errors.h"

#include <utility>

namespace skylog {

void Play::send(const Input& input)
{
    if (!hasGame()) {
        return;
    }
    const auto click = [this](const auto& pick, const auto& what) {
        if (takesMoves() && !held_) {
            submit((draft_.*pick)(what));
        }
    };
    std::visit(Overloaded{[&](Stroke stroke) { press(stroke); },
                          [&](const Spot& spot) { click(&MoveDraft::pick, spot); },
                          [&](Die die) { click(&MoveDraft::pickDie, die); },
                          [&](Ability ability) { click(&MoveDraft::pickAbility, ability); },
                          [&](PickedOption option) { click(&MoveDraft::pickOption, option.index); },
                          [](GateAnswer answer) { answer.gate->answer(answer.number); },
                          [&](StatedResult result) { stateResult(result); },
                          [&](Sequel sequel) { emit sequelChosen(sequel); }},
               input);
}

void Play::press(Stroke stroke)
{
    using enum Stroke::Kind;
    if (stroke.kind == Undo) {
        undo();
    } else if (stroke.kind == Redo) {
        if (moment_.canRedo) {
            log_->redo();
            commit(Change::Moved);
        }
    } else if (stroke.kind == Escape) {
        escape();
    } else if (stroke.character == keys::hint) {
        emit hintRequested();
    } else if (held_) {
        pressWhileHeld(stroke);
    } else if (stroke.kind == Enter) {
        enter();
    } else if (stated_ != StatedResult::None) {
        complain(StrayInput::ResultIsStated);
    } else if (stroke.kind == Backspace) {
        backspace();
    } else {
        if (!isLive()) {
            lookAt(game().cursor());
        }
        submit(type(stroke.character));
    }
}

void Play::pressWhileHeld(Stroke stroke)
{
    const std::optional<GateCard> card = gates_[holder_]->card();
    if (!card) {
        waiting_.push_back(stroke);
        return;
    }
    for (const ShownButtons& buttons : {card->choices, card->buttons}) {
        for (const ShownButton& button : buttons) {
            if (button.key != 0 && button.key == stroke.character) {
                send(button.input);
            }
        }
    }
}

Drafted Play::type(char character)
{
    if (character == keys::endRound && comesTooSoon()) {
        return {.stray = StrayInput::TooSoon};
    }
    if (awaitsDraw() && draft_.choice() == nullptr && draft_.typed().empty() && character <= '9') {
        return {.stray = StrayInput::AppRolls};
    }
    return draft_.type(character);
}

bool Play::comesTooSoon()
{
    if (sinceLastStep_.isValid() && sinceLastStep_.elapsed() < repeatGuard_) {
        return true;
    }
    sinceLastStep_.start();
    return false;
}

bool Play::awaitsDraw() const
{
    return !looksBack() && rules().setup().rolls == Rolls::ByApp && awaitsChance(state());
}

Sequel Play::mainSequel() const
{
    if (gameId().isEmpty()) {
        return Sequel::Exercise;
    }
    if (!campaignId().isEmpty()) {
        return Sequel::Campaign;
    }
    const bool won =
        stated_ == StatedResult::None ? state().result == Result::Won : stated_ == StatedResult::Won;
    return won ? Sequel::NewGame : Sequel::TryAgain;
}

EnterAction Play::enterAction() const
{
    if (!isLive()) {
        return EnterAction::BackToGame;
    }
    if (shownState().isOver() || stated_ != StatedResult::None || !moment_.options.asksOn) {
        return EnterAction::GoOn;
    }
    if (awaitsDraw() && !draft_.isBegun()) {
        return state().phase() == Phase::Roll ? EnterAction::Roll : EnterAction::Draw;
    }
    return draft_.enterAction();
}

void Play::enter()
{
    const EnterAction action = moment_.enter;
    if (action == EnterAction::Nothing) {
        return;
    }
    if (action == EnterAction::BackToGame) {
        lookAt(game().cursor());
    } else if (comesTooSoon()) {
        complain(StrayInput::TooSoon);
    } else if (action == EnterAction::GoOn) {
        emit sequelChosen(mainSequel());
    } else if (action == EnterAction::Roll || action == EnterAction::Draw) {
        take({log_->draw()});
    } else {
        submit(draft_.enter());
    }
}

void Play::backspace()
{
    if (!isLive()) {
        lookAt(game().cursor());
    } else if (!draft_.backspace() && !looksBack() && game().cursor() > log_->floor() &&
               rules().setup().rolls == Rolls::Logged) {
        if (const auto* roll = std::get_if<Roll>(&game().record().events[game().cursor() - 1])) {
            seek(game().cursor() - 1);
            draft_.reopen(*roll);
        }
    }
    complain(StrayInput::None);
}

void Play::escape()
{
    if (held_) {
        letGo();
    } else if (looksBack() && (!isLive() || !draft_.isBegun())) {
        lookAt(game().cursor());
    } else {
        draft_.cancel();
    }
    complain(StrayInput::None);
}

void Play::submit(const Drafted& drafted)
{
    if (drafted.move.empty()) {
        complain(drafted.stray);
    } else {
        take(drafted.move);
    }
}

void Play::complain(StrayInput stray, std::optional<PlayStep> refusedStep)
{
    stray_ = stray;
    refusedStep_ = std::move(refusedStep);
    showDraft();
    if (const auto line = complaint(); line && stray != StrayInput::TooSoon) {
        emit announced(line->text);
    }
}

std::optional<wording::Line> Play::complaint() const
{
    if (refusedStep_ && refusedStep_->refused()) {
        const auto& [index, refusal] = *refusedStep_->refused();
        return wording::Line{
            wording::explain(refusal, rules(), refusedStep_->before(index), refusedStep_->events()[index]),
            {},
            refusal.cause,
            true};
    }
    if (stray_ != StrayInput::None) {
        return wording::Line{PromptText::ofStray(stray_), {}, {}, stray_ != StrayInput::TooSoon};
    }
    return std::nullopt;
}

QString Play::retype(std::size_t index, const QString& line)
{
    const State before = game().stateAt(index);
    const auto phrase = readKeys(rules(), before, line.toLower().remove(u' ').remove(u'/').toStdString());
    const bool isKeys = phrase && phrase->complete && (phrase->intent != Intent::Place || phrase->die);
    const auto read =
        isKeys ? eventOf(before, *phrase) : parseEvent(line.toStdString(), rules().rollsIn(before));
    if (const auto* error = std::get_if<SyntaxError>(&read)) {
        return wording::explain(*error);
    }
    const auto& event = std::get<Event>(read);
    const Verdict verdict = event == game().record().events[index] ? Verdict{} : edit(index, {event});
    return verdict ? wording::explain(*verdict, rules(), before, event) : QString{};
}

} // namespace skylog
