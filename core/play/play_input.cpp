// How `Play` takes keys and clicks, and what Enter means.

#include "core/play/play.h"
#include "core/record/record_text.h"
#include "core/wording/errors.h"
#include "core/wording/round_words.h"

#include <algorithm>
#include <utility>

namespace skylog {

void Play::send(const Input& input)
{
    if (!hasGame()) {
        return;
    }
    complaint_.goOn();
    const auto click = [this](const auto& pick) {
        if (takesMoves() && !held_ && !asksOfDoubt()) {
            doubt_.reset();
            submit(round_ ? pick(*round_) : pick(draft_));
        }
    };
    std::visit(
        Overloaded{[&](Stroke stroke) { press(stroke); },
                   [&](const Spot& spot) { click([&](auto& draft) { return draft.pick(spot); }); },
                   [&](Die die) { click([&](auto& draft) { return draft.pickDie(die); }); },
                   [&](Ability used) { click([&](auto& draft) { return draft.pickAbility(used); }); },
                   [&](PickedOption row) { click([&](auto& draft) { return draft.pickOption(row.index); }); },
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
        redo();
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
        submit(round_ ? typeIntoRound(stroke.character) : type(stroke.character), true);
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
    if (doubt_ && doubt_->isLatestIn(game())) {
        doubt_->hear(character, state().hand);
        if (doubt_->asks()) {
            complaint_ = {};
            sinceLastStep_.start();
            return {};
        }
    }
    if (character == keys::wholeRound) {
        return beginRound();
    }
    if (character == keys::endRound && comesTooSoon()) {
        return {.stray = StrayInput::TooSoon};
    }
    if (awaitsDraw() && draft_.choice() == nullptr && draft_.typed().empty() && character <= '9') {
        return {.stray = StrayInput::AppRolls};
    }
    return draft_.type(character);
}

bool Play::offersRound() const
{
    return takesMoves() && wanted_.rounds != RoundEntry::DieByDie && takesLayout(rules(), shownState());
}

Drafted Play::beginRound()
{
    if (!offersRound()) {
        const bool never = wanted_.rounds == RoundEntry::DieByDie || rules().setup().rolls == Rolls::ByApp;
        return {.stray = never ? StrayInput::RoundNotTaken : StrayInput::NoDiceDue};
    }
    draft_.cancel();
    complaint_ = {};
    round_.emplace(game().sharedRules(), shownState());
    return {};
}

/// Opens a whole round by itself: one that is being corrected, or each new one if the player has set that.
void Play::followRoundEntry()
{
    const std::span<const Event> line = log_->lineAt(shownCount());
    const bool correctsOne =
        mending_ == Mending::Replace && std::ranges::count(line, Event{WholeRound{}}) > 0;
    const RoundMemory& round = shownState().thisRound;
    const bool startsOne =
        wanted_.rounds == RoundEntry::Whole && !looksBack() && !round.rolled && !round.placed;
    if ((correctsOne || startsOne) && offersRound()) {
        round_.emplace(game().sharedRules(), shownState());
        round_->fill(correctsOne ? line : std::span<const Event>{});
    }
}

Drafted Play::typeIntoRound(char character)
{
    // Someone who names all the columns of a spawn names the forced ones too.
    const bool followsSpawn =
        shownCount() > 0 && std::holds_alternative<Spawn>(game().record().events[shownCount() - 1]);
    if (character == keys::wholeRound ||
        (followsSpawn && !round_->isBegun() && draft_.namesASpawnedShip(character))) {
        return {};
    }
    const bool wasAsking = round_->stage() == RoundStage::Asking;
    // One digit too many must not answer a question that nobody has read.
    if (wasAsking && round_->round().answersGiven() == 0 && comesTooSoon()) {
        return {.stray = StrayInput::QuestionUnread};
    }
    if (!wasAsking) {
        sinceLastStep_.start();
    }
    return round_->type(character);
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
    if (asksOfDoubt()) {
        return EnterAction::TakeWhite;
    }
    if (awaitsDraw() && !draft_.isBegun()) {
        return state().phase() == Phase::Roll ? EnterAction::Roll : EnterAction::Draw;
    }
    return round_ ? round_->enterAction() : draft_.enterAction();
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
        complain(action == EnterAction::TakeWhite || round_ ? StrayInput::QuestionUnread
                                                            : StrayInput::TooSoon);
    } else if (action == EnterAction::GoOn) {
        emit sequelChosen(mainSequel());
    } else if (action == EnterAction::TakeWhite) {
        takeWhite();
    } else if (action == EnterAction::Roll || action == EnterAction::Draw) {
        take({log_->draw()});
    } else {
        submit(round_ ? round_->enter() : draft_.enter());
    }
}

void Play::takeWhite()
{
    const DoubtedDie doubt = *std::exchange(doubt_, std::nullopt);
    log_->edit(game().cursor() - 1, 1, {doubt.white()});
    commit(Change::Moved);
    for (const char key : doubt.keys()) {
        press({.character = key});
    }
}

void Play::backspace()
{
    if (asksOfDoubt()) {
        return;
    }
    complaint_ = {};
    doubt_.reset();
    if (!isLive()) {
        lookAt(game().cursor());
    } else if (!(round_ ? round_->backspace() : draft_.backspace()) && !looksBack()) {
        reopenLastLine();
    }
    showDraft();
}

/// A roll and a whole round commit on their last digit, so Backspace reaches into them.
void Play::reopenLastLine()
{
    if (game().cursor() <= log_->floor() || rules().setup().rolls == Rolls::ByApp) {
        return;
    }
    const std::size_t first = log_->lineStart(game().cursor() - 1);
    const std::span<const Event> line = log_->lineAt(first);
    const auto* roll = std::get_if<Roll>(&line.front());
    if (roll == nullptr && std::ranges::count(line, Event{WholeRound{}}) == 0) {
        return;
    }
    log_->seek(first);
    commit(Change::Moved);
    round_.reset();
    if (roll != nullptr) {
        draft_.reopen(*roll);
    } else if (offersRound()) {
        round_.emplace(game().sharedRules(), state());
        round_->fill(line);
        round_->backspace();
    }
}

void Play::escape()
{
    const bool complained = complaint_.line().has_value();
    complaint_ = {};
    doubt_.reset();
    if (held_) {
        letGo();
    } else if (looksBack() &&
               (round_ ? round_->stage() == RoundStage::Laying : !isLive() || !draft_.isBegun())) {
        lookAt(game().cursor());
    } else if (!round_) {
        draft_.cancel();
    } else if (!complained && !round_->cancel()) {
        round_.reset();
    }
    showDraft();
}

void Play::submit(const Drafted& drafted, bool typed)
{
    if (drafted.move.empty()) {
        const QString asked = moment_.prompt.question;
        complain(drafted.stray);
        if (moment_.prompt.tone == Tone::Asking && moment_.prompt.question != asked) {
            emit announced(moment_.prompt.question);
        }
        return;
    }
    const auto* place = std::get_if<Place>(&drafted.move.front());
    doubt_.reset();
    if (place != nullptr && drafted.couldBeWhite && !looksBack()) {
        doubt_.emplace(*place, game().cursor() + 1);
    }
    takeStep(drafted.move, typed && !drafted.lacksSpace);
}

void Play::complain(StrayInput stray)
{
    if (stray == StrayInput::LayoutRefused) {
        complaint_ = {};
    } else if (stray != StrayInput::None) {
        complaint_.note(stray, draft_);
    }
    showDraft();
    if (const auto line = complaint(); stray != StrayInput::None && line && line->warning) {
        emit announced(line->text);
    }
}

std::optional<wording::Line> Play::complaint() const
{
    std::optional<wording::Line> latest = complaint_.line();
    if (latest || !round_ || !round_->refusal()) {
        return latest;
    }
    const LayoutRefusal& refusal = *round_->refusal();
    return wording::Line{
        wording::explain(refusal, rules(), round_->layout()), {}, refusal.refusal.cause, true};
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
