#include "ui/table/game_controller.h"

#include "core/plan/lapses.h"
#include "ui/table/game_keeper.h"
#include "ui/table/move_gate.h"

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

bool isChance(const Event& event)
{
    return std::holds_alternative<Roll>(event) || std::holds_alternative<Token>(event);
}

} // namespace

GameController::GameController(QObject* parent) : QObject(parent) {}

GameController::~GameController() = default;

void GameController::open(Game game)
{
    open(std::move(game), nullptr);
}

void GameController::open(Game game, std::unique_ptr<GameKeeper> keeper)
{
    dropHeldMove();
    game_ = std::make_unique<Game>(std::move(game));
    keeper_ = std::move(keeper);
    undoFloor_ = 0;
    lookedAt_.reset();
    corrects_ = false;
    joined_.clear();
    beforeEdit_.reset();
    const std::size_t stored = game_->cursor();
    drawWhatIsDue();
    if (keeper_ && game_->cursor() != stored) {
        keeper_->keep(*game_);
    }
    emit opened();
    emit changed();
}

void GameController::close()
{
    dropHeldMove();
    game_.reset();
    keeper_.reset();
    beforeEdit_.reset();
    lookedAt_.reset();
    corrects_ = false;
    emit opened();
    emit changed();
}

QString GameController::gameId() const
{
    return keeper_ ? keeper_->gameId() : QString{};
}

Verdict GameController::play(const Event& event)
{
    return play(Events{event});
}

Verdict GameController::play(const Events& move)
{
    if (move.empty()) {
        return {};
    }
    State trial = corrects_ ? shownState() : state();
    for (const Event& event : move) {
        if (const Verdict verdict = rules().apply(trial, event)) {
            emit refused(event, *verdict);
            return verdict;
        }
    }
    dropHeldMove();
    if (corrects_) {
        return correct(move);
    }
    held_ = move;
    nextGate_ = std::holds_alternative<Fix>(move.front()) ? gates_.size() : 0;
    askGates();
    return {};
}

void GameController::askGates()
{
    while (nextGate_ < gates_.size()) {
        const Events move = held_;
        if (gates_[nextGate_++]->holds(*game_, move)) {
            // A gate may have made up its mind at once.
            if (holdsMove()) {
                emit holdChanged(true);
            }
            return;
        }
    }
    log(std::exchange(held_, {}));
}

void GameController::resumeHeldMove()
{
    if (!holdsMove()) {
        return;
    }
    askGates();
    if (!holdsMove()) {
        emit holdChanged(false);
    }
}

void GameController::dropHeldMove()
{
    if (holdsMove()) {
        held_.clear();
        emit holdChanged(false);
    }
}

void GameController::addGate(MoveGate* gate)
{
    gates_.push_back(gate);
}

void GameController::removeGate(MoveGate* gate)
{
    dropHeldMove();
    std::erase(gates_, gate);
}

void GameController::log(const Events& move)
{
    const std::size_t first = game_->cursor();
    beforeEdit_.reset();
    joined_.erase(joined_.lower_bound(first), joined_.end());
    for (const Event& event : move) {
        if (game_->cursor() > first) {
            joined_.insert(game_->cursor());
        }
        game_->play(event);
    }
    drawWhatIsDue();
    announce();
    emit played(first);
}

Verdict GameController::correct(const Events& move)
{
    const std::size_t index = shownCount();
    // A changed line can make a roll or a spawn fall due that the old game never had.
    const auto& conflict = game_->conflict();
    if (conflict && conflict->index == index && conflict->refusal.fault == Fault::WrongPhase) {
        Events both = move;
        both.push_back(game_->record().events[index]);
        if (!edit(index, both)) {
            return {};
        }
    }
    return edit(index, move);
}

Verdict GameController::edit(std::size_t index, const Events& events)
{
    dropHeldMove();
    Game unedited = *game_;
    if (const Verdict verdict = game_->edit(index, 1, events)) {
        return verdict;
    }
    joined_.erase(joined_.lower_bound(index), joined_.end());
    drawWhatIsDue();
    beforeEdit_ = std::move(unedited);
    announce();
    emit edited();
    return {};
}

void GameController::undoEdit(Game unedited)
{
    *game_ = std::move(unedited);
    beforeEdit_.reset();
    announce();
    emit edited();
}

bool GameController::continuesStep(std::size_t index) const
{
    return joined_.contains(index) ||
           (rules().setup().rolls == Rolls::ByApp && isChance(game_->record().events[index]));
}

std::size_t GameController::stepStart(std::size_t count) const
{
    while (count > 0 && continuesStep(count - 1)) {
        --count;
    }
    return count > 0 ? count - 1 : 0;
}

bool GameController::canUndo() const
{
    if (beforeEdit_) {
        return true;
    }
    if (!hasGame() || game_->cursor() <= undoFloor_) {
        return false;
    }
    const std::size_t start = stepStart(game_->cursor());
    return start >= undoFloor_ && !continuesStep(start);
}

bool GameController::canRedo() const
{
    return hasGame() && game_->cursor() < game_->reach();
}

void GameController::undo()
{
    if (holdsMove()) {
        dropHeldMove();
    } else if (beforeEdit_) {
        undoEdit(*beforeEdit_);
    } else if (canUndo()) {
        seek(stepStart(game_->cursor()));
    }
}

void GameController::redo()
{
    if (!canRedo()) {
        return;
    }
    std::size_t count = game_->cursor() + 1;
    while (count < game_->reach() && continuesStep(count)) {
        ++count;
    }
    seek(count);
}

void GameController::seek(std::size_t count)
{
    dropHeldMove();
    beforeEdit_.reset();
    game_->seek(std::min(std::max(count, undoFloor_), game_->reach()));
    announce();
}

void GameController::setUndoFloor(std::size_t count)
{
    undoFloor_ = count;
    emit changed();
}

void GameController::lookAt(std::size_t count)
{
    dropHeldMove();
    count = std::min(count, game_->reach());
    lookedAt_ = count == game_->cursor() ? std::nullopt : std::optional{count};
    corrects_ = false;
    emit changed();
}

void GameController::beginCorrection(std::size_t index)
{
    if (index > game_->reach() || index >= game_->record().events.size()) {
        return;
    }
    dropHeldMove();
    lookedAt_ = index;
    corrects_ = true;
    emit changed();
}

bool GameController::awaitsDraw() const
{
    return hasGame() && !looksBack() && rules().setup().rolls == Rolls::ByApp && awaitsChance(state());
}

void GameController::drawNow()
{
    if (awaitsDraw()) {
        log({drawChance(rules(), state(), random_)});
    }
}

void GameController::drawWhatIsDue()
{
    // A draw must not cut off stored events, nor roll past an ability that comes before the roll.
    while (rules().setup().rolls == Rolls::ByApp && game_->cursor() == game_->record().events.size() &&
           awaitsChance(state()) && lapsingAbilities(rules(), state()).empty()) {
        if (game_->play(drawChance(rules(), state(), random_))) {
            return;
        }
    }
}

void GameController::announce()
{
    lookedAt_.reset();
    corrects_ = false;
    if (keeper_) {
        keeper_->keep(*game_);
    }
    emit changed();
}

} // namespace skylog
