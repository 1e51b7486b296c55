#include "core/play/play.h"

#include "core/journal/journal.h"
#include "core/play/draft/option_search.h"
#include "core/play/draft/targets.h"
#include "core/play/moment/prompt.h"
#include "core/play/moment/prompt_text.h"
#include "core/player/player.h"

#include <algorithm>
#include <utility>

namespace skylog {

Play::Play(Player& player) : player_(&player)
{
    connect(&player, &Player::gameOpened, this, &Play::load);
    // Queued, since the journal may notice another writer in the middle of one of our own writes.
    connect(&player.journal(), &Journal::reloaded, this, &Play::load, Qt::QueuedConnection);
    load();
}

void Play::load()
{
    const QString id = player_->openGameId();
    if (hasGame() && id == gameId() && !player_->journal().isStale(bookmark_)) {
        return;
    }
    auto stored = player_->journal().openGame(id);
    bookmark_ = stored ? stored->bookmark : Bookmark{};
    begin(stored ? std::optional{GameLog{std::move(stored->game), readMargins(stored->margins.toStdString())}}
                 : std::nullopt);
    if (!stored && !id.isEmpty()) {
        // Queued, so that whoever is still building this hears of it.
        QMetaObject::invokeMethod(
            this, [this, text = stored.error().message] { emit noticed(text); }, Qt::QueuedConnection);
    }
}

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
    corrects_ = false;
    lastCursor_ = 0;
    if (log_ && log_->drawWhatIsDue()) {
        keep();
    }
    for (const auto& gate : gates_) {
        gate->gameOpened();
    }
    showPosition(Change::Opened);
}

QString Play::campaignId() const
{
    return player_ != nullptr ? player_->journal().summary(gameId()).value_or(GameSummary{}).campaignId
                              : QString{};
}

void Play::keep()
{
    const QString margins = QString::fromStdString(writeMargins(log_->margins()));
    // A write that fails is the journal's to report and to retry; play goes on.
    if (!gameId().isEmpty() && player_->journal().saveGame(bookmark_, game(), margins) == Saved::AsCopy) {
        player_->followCopy(gameId());
        emit noticed(
            tr("Another window changed this game. Both versions are kept, and yours goes on as a copy."));
    }
}

void Play::noteHint()
{
    if (!gameId().isEmpty()) {
        player_->journal().markHintsUsed(gameId());
    }
}

Verdict Play::take(const Events& events)
{
    if (events.empty()) {
        return {};
    }
    PlayStep step{rules(), corrects_ ? moment_.state : state(), events};
    if (const std::optional<Conflict> failed = step.refused()) {
        complain(StrayInput::None, std::move(step));
        emit refused(failed->refusal);
        return failed->refusal;
    }
    letGo();
    if (corrects_) {
        log_->correct(shownCount(), events);
        commit(Change::Moved);
        emit edited();
        return {};
    }
    held_ = std::move(step);
    holder_ = 0;
    askGates();
    return {};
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
    log_->add(*std::exchange(held_, std::nullopt));
    sinceLastStep_.start();
    commit(Change::Played);
    emit played(first);
    if (moment_.moves.isNews) {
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
    const Verdict verdict = log_->edit(index, events);
    if (!verdict) {
        commit(Change::Moved);
        emit edited();
    }
    return verdict;
}

void Play::undo()
{
    if (held_) {
        dropHeldStep();
    } else if (log_->canUndo()) {
        const bool wasEdit = log_->undoesAnEdit();
        log_->undo();
        commit(Change::Moved);
        if (wasEdit) {
            emit edited();
        }
    }
}

void Play::seek(std::size_t count)
{
    log_->seek(count);
    commit(Change::Moved);
}

void Play::lookAt(std::size_t count)
{
    count = std::min(count, game().reach());
    lookedAt_ = count == game().cursor() ? std::nullopt : std::optional{count};
    corrects_ = false;
    showPosition(Change::Moved);
}

void Play::beginCorrection(std::size_t index)
{
    if (index <= game().reach() && index < game().record().events.size()) {
        lookedAt_ = index;
        corrects_ = true;
        showPosition(Change::Moved);
    }
}

void Play::commit(Change change)
{
    lookedAt_.reset();
    corrects_ = false;
    keep();
    showPosition(change);
}

void Play::showPosition(Change change)
{
    letGo();
    stray_ = StrayInput::None;
    refusedStep_.reset();
    moment_ = {.options = moment_.options};
    if (hasGame()) {
        cursorBefore_ = std::exchange(lastCursor_, game().cursor());
        moment_.rules = game().sharedRules();
        moment_.state = game().stateAt(shownCount());
        moment_.moves = EffectsCards::onTheTable(*this, cursorBefore_);
        moment_.moves.isNews = moment_.moves.isNews && change == Change::Played;
        draft_.setPosition(moment_.rules, moment_.state);
        for (const auto& gate : gates_) {
            gate->positionChanged();
        }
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
    wanted_ = options;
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
        moment_.moves = EffectsCards::onTheTable(*this, cursorBefore_);
    }
    showDraft();
}

void Play::showDraft()
{
    workOutMoment();
    emit momentChanged();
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
        if (std::optional<GateCard> card = gate->card()) {
            moment_.cards.push_back(std::move(*card));
        }
    }
    draft_.setProposalsOn(moment_.options.proposals);
    moment_.enter = enterAction();
    moment_.marked = isLive() ? targetsOf(draft_) : Spots{};
    moment_.selected =
        isLive() && draft_.choice() != nullptr ? subjectOf(moment_.state, *draft_.choice()) : Spots{};
    moment_.prompt = Prompts::of(*this);
    moment_.abilities = Prompts::abilities(*this);
    moment_.canUndo = log_->canUndo();
    moment_.canRedo = log_->canRedo();
}

EffectsCard Play::preview(const Events& pointed) const
{
    return hasGame() && isLive() && moment_.options.outlook
               ? EffectsCards::ahead(draft_, pointed, moment_.options.previews)
               : EffectsCard{};
}

Events Play::moveAt(const Spot& spot) const
{
    return hasGame() ? moveTriedAt(draft_, spot) : Events{};
}

} // namespace skylog
