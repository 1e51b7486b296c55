#include "core/play/play.h"

#include "core/play/draft/targets.h"
#include "core/play/moment/ability_text.h"
#include "core/play/moment/prompt.h"
#include "core/play/round/round_screen.h"
#include "core/record/record_text.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace skylog {

void Play::open(Game game, std::size_t undoFloor)
{
    bookmark_ = {};
    begin(GameLog{std::move(game), {}, undoFloor});
}

void Play::begin(std::optional<GameLog> log)
{
    letGo();
    log_ = std::move(log);
    lookedAt_.reset();
    mending_ = Mending::None;
    undoneFrom_.reset();
    lastChange_ = Change::Opened;
    stated_ = storedSummary().stated;
    if (log_ && log_->drawWhatIsDue()) {
        keep();
    }
    for (const auto& gate : gates_) {
        gate->gameOpened();
    }
    showPosition(Change::Opened);
}

Verdict Play::takeStep(const Events& events, bool typedInFull)
{
    if (events.empty() || stated_ != StatedResult::None) {
        return {};
    }
    PlayStep step{rules(), isLive() ? shownState() : state(), events};
    if (const std::optional<Conflict> failed = step.refused()) {
        complaint_.refuse(game().sharedRules(), step, typedInFull);
        showDraft();
        emit announced(complaint().value_or(wording::Line{}).text);
        emit refused(failed->refusal);
        return failed->refusal;
    }
    letGo();
    if (!hasRoomFor(mending_ != Mending::None || game().conflict() ? game().record().events.size()
                                                                   : game().cursor(),
                    events)) {
        return {};
    }
    if (mending_ != Mending::None) {
        mend(events);
        return {};
    }
    held_ = std::move(step);
    holder_ = 0;
    askGates();
    return {};
}

/// A longer record could be saved, but never read again.
bool Play::hasRoomFor(std::size_t count, const Events& events)
{
    const bool fits = count + events.size() <= maxRecordEvents;
    if (!fits) {
        complain(StrayInput::LogIsFull);
    }
    return fits;
}

void Play::mend(const Events& events)
{
    const std::size_t index = shownCount();
    const bool replaces = mending_ == Mending::Replace;
    // An earlier correction can make a roll or a spawn fall due that the old game never had.
    const auto& conflict = game().conflict();
    const bool wasTooEarly =
        conflict && conflict->index == index && conflict->refusal.fault == Fault::WrongPhase;
    Events both = events;
    both.push_back(game().record().events[index]);
    const bool inserts = !replaces || (wasTooEarly && !PlayStep{rules(), shownState(), both}.refused());
    log_->edit(index, inserts ? 0 : log_->lineAt(index).size(), events);
    commit(Change::Edited);
}

void Play::askGates()
{
    for (; holder_ < gates_.size(); ++holder_) {
        if (gates_[holder_]->holds(*held_)) {
            showDraft();
            return;
        }
    }
    const std::size_t first = game().cursor();
    const PlayStep step = *std::exchange(held_, std::nullopt);
    sinceLastStep_.start();
    if (log_->mendConflict(step.events())) {
        waiting_.clear();
        commit(Change::Edited);
        return;
    }
    const bool leavesTableToMatch = round_ && round_->leavesTableToMatch();
    log_->add(step);
    complaint_.follow(step.events(), state());
    commit(Change::Played);
    emit played(first);
    if (leavesTableToMatch) {
        emit sequelChosen(Sequel::MatchTable);
    } else if (moment_.moves.isNews && !moment_.moves.text.lines.empty()) {
        const QString question = draft_.choice() != nullptr ? u' ' + moment_.prompt.question : QString{};
        emit announced(sentencesOf(moment_.moves.text.lines) + question);
    }
    for (const Stroke stroke : std::exchange(waiting_, {})) {
        press(stroke);
    }
}

void Play::passHeldStep()
{
    if (held_) {
        gates_[holder_++]->released();
        askGates();
    }
}

/// What was typed after the step was meant for a position that never came.
void Play::letGo()
{
    if (std::exchange(held_, std::nullopt)) {
        gates_[holder_]->released();
        waiting_.clear();
        draft_.cancel();
        if (round_ && round_->stage() != RoundStage::Laying) {
            round_->cancel();
        }
    }
}

void Play::dropHeldStep()
{
    if (held_) {
        letGo();
        showDraft();
    }
}

Verdict Play::edit(std::size_t index, const Events& events)
{
    const Verdict verdict = log_->edit(index, log_->lineAt(index).size(), events);
    if (!verdict) {
        commit(Change::Edited);
    }
    return verdict;
}

void Play::undo()
{
    if (held_) {
        dropHeldStep();
    } else if (stated_ != StatedResult::None) {
        stateResult(StatedResult::None);
    } else if (log_->canUndo()) {
        const Change change = log_->undoesAnEdit() ? Change::Edited : Change::Moved;
        const State table = state();
        log_->undo();
        commit(change, table);
    }
}

void Play::redo()
{
    if (moment_.canRedo) {
        log_->redo();
        commit(Change::Moved);
    }
}

void Play::seek(std::size_t count)
{
    const auto table = count < game().cursor() ? std::optional{state()} : std::nullopt;
    log_->seek(count);
    commit(Change::Moved, table);
}

void Play::bringBack(std::size_t cut)
{
    log_->bringBack(cut);
    commit(Change::Edited);
}

void Play::forgetCut(std::size_t cut)
{
    log_->forget(cut);
    commit(Change::Moved);
}

void Play::lookAt(std::size_t count)
{
    count = std::min(count, game().reach());
    lookedAt_ = count == game().cursor() ? std::nullopt : std::optional{count};
    mending_ = Mending::None;
    showPosition(Change::Looked);
}

void Play::beginMending(std::size_t index, Mending mending)
{
    if (index <= game().reach() && index < game().record().events.size()) {
        lookedAt_ = index;
        mending_ = mending;
        showPosition(Change::Looked);
    }
}

void Play::commit(Change change, const std::optional<State>& undoneFrom)
{
    lookedAt_.reset();
    mending_ = Mending::None;
    undoneFrom_ = undoneFrom;
    lastChange_ = change;
    keep();
    showPosition(change);
    if (change == Change::Edited) {
        emit edited();
    }
}

void Play::showPosition(Change change)
{
    letGo();
    round_.reset();
    if (change != Change::Played) {
        complaint_ = {};
        doubt_.reset();
    }
    moment_ = {.options = moment_.options};
    if (hasGame()) {
        moment_.rules = game().sharedRules();
        draft_.setPosition(moment_.rules, shownState());
        followRoundEntry();
        for (const auto& gate : gates_) {
            gate->positionChanged();
        }
        workOutMoves();
        moves_.isNews = moves_.isNews && change == Change::Played;
    }
    workOutMoment();
    if (change == Change::Opened) {
        emit opened();
    }
    emit positionChanged();
    emit momentChanged();
}

void Play::setOptions(const ViewOptions& options)
{
    const bool entryChanged = std::exchange(wanted_, options).rounds != options.rounds;
    moment_.options = options;
    if (entryChanged && hasGame() && !(round_ && round_->isBegun())) {
        round_.reset();
        followRoundEntry();
    }
    refresh();
}

void Play::setHintOpen(bool open)
{
    if (std::exchange(hintOpen_, open) != open) {
        showDraft();
    }
}

void Play::refresh()
{
    if (hasGame()) {
        workOutMoves();
    }
    showDraft();
}

void Play::showDraft()
{
    workOutMoment();
    emit momentChanged();
}

void Play::workOutMoves()
{
    advice_.clear();
    if (wanted_.abilityAdvice && takesMoves()) {
        std::ranges::transform(abilityGains(rules(), shownState()), std::back_inserter(advice_),
                               AbilityText::advice);
    }
    if (!looksBack() && lastChange_ == Change::Edited) {
        moves_ = EffectsCards::afterEdit();
    } else if (!looksBack() && undoneFrom_) {
        moves_ = EffectsCards::undone(*this, *undoneFrom_);
    } else {
        moves_ = EffectsCards::behind(*this);
    }
}

void Play::workOutMoment()
{
    moment_.options = wanted_;
    moment_.options.farView = wanted_.farView && !hintOpen_;
    if (!hasGame()) {
        return;
    }
    moment_.cards.clear();
    for (const auto& gate : gates_) {
        gate->narrow(moment_.options);
        std::optional<GateCard> card = gate->card();
        const bool asks = held_ && gate == gates_[holder_];
        const bool outranks =
            card && !hintOpen_ && (moment_.cards.empty() || card->urgency > moment_.cards.front().urgency);
        if (card && (asks || outranks)) {
            moment_.cards = {std::move(*card)};
        }
    }
    draft_.setProposalsOn(moment_.options.proposals);
    moment_.enter = enterAction();
    Prompts::show(*this, moment_);
    moment_.moves = (round_ ? RoundScreen::card(*round_, moment_) : std::nullopt).value_or(moves_);
    moment_.canUndo = log_->canUndo() || stated_ != StatedResult::None;
    moment_.canRedo = log_->canRedo() && stated_ == StatedResult::None;
}

EffectsCard Play::preview(const Events& pointed) const
{
    if (!hasGame() || !takesMoves() || !moment_.options.outlook || round_ || asksOfDoubt()) {
        return {};
    }
    EffectsCard card = EffectsCards::ahead(draft_, pointed, moment_.options);
    if (pointed.empty() && draft_.choice() == nullptr && !advice_.empty()) {
        card.title = card.title.isEmpty() ? tr("Before you end the round") : card.title;
        card.text.lines.insert(card.text.lines.begin(), advice_.begin(), advice_.end());
    }
    // From afar nothing is pointed at, but a whole round's last screen must still say what Enter takes.
    const bool closes = shownState().thisRound.asTheyLie &&
                        (moment_.enter == EnterAction::AcceptRound || moment_.enter == EnterAction::EndRound);
    if (moment_.options.farView && !closes) {
        card.title.clear();
    }
    return card;
}

Events Play::moveAt(const Spot& spot) const
{
    return hasGame() && !round_ ? moveTriedAt(draft_, spot) : Events{};
}

} // namespace skylog
