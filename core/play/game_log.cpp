#include "core/play/game_log.h"

#include "core/plan/lapses.h"

#include <algorithm>
#include <utility>

namespace skylog {

GameLog::GameLog(Game game, Margins margins, std::size_t floor)
    : game_(std::move(game)), margins_(std::move(margins)), floor_(floor)
{
}

bool GameLog::continuesStep(std::size_t index) const
{
    const Event& event = game_.record().events[index];
    const bool isChance = std::holds_alternative<Roll>(event) || std::holds_alternative<Token>(event);
    return margins_.joined.contains(index) || (isChance && game_.rules().setup().rolls == Rolls::ByApp);
}

std::size_t GameLog::stepStart(std::size_t count) const
{
    while (count > 0 && continuesStep(count - 1)) {
        --count;
    }
    return count > 0 ? count - 1 : 0;
}

void GameLog::add(const PlayStep& step)
{
    const std::size_t first = game_.cursor();
    beforeEdit_.reset();
    margins_.joined.erase(margins_.joined.lower_bound(first), margins_.joined.end());
    for (const Event& event : step.events()) {
        if (game_.cursor() > first) {
            margins_.joined.insert(game_.cursor());
        }
        game_.play(event);
    }
    drawWhatIsDue();
}

Verdict GameLog::edit(std::size_t index, const Events& events)
{
    Game unedited = game_;
    if (const Verdict verdict = game_.edit(index, 1, events)) {
        return verdict;
    }
    margins_.joined.erase(margins_.joined.lower_bound(index), margins_.joined.end());
    drawWhatIsDue();
    beforeEdit_ = std::move(unedited);
    return {};
}

Verdict GameLog::correct(std::size_t index, const Events& events)
{
    const auto& conflict = game_.conflict();
    if (conflict && conflict->index == index && conflict->refusal.fault == Fault::WrongPhase) {
        Events both = events;
        both.push_back(game_.record().events[index]);
        if (!edit(index, both)) {
            return {};
        }
    }
    return edit(index, events);
}

bool GameLog::canUndo() const
{
    const std::size_t start = stepStart(game_.cursor());
    return beforeEdit_ || (game_.cursor() > floor_ && start >= floor_ && !continuesStep(start));
}

void GameLog::undo()
{
    if (beforeEdit_) {
        game_ = *std::exchange(beforeEdit_, std::nullopt);
    } else {
        seek(stepStart(game_.cursor()));
    }
}

void GameLog::redo()
{
    std::size_t count = game_.cursor() + 1;
    while (count < game_.reach() && continuesStep(count)) {
        ++count;
    }
    seek(count);
}

void GameLog::seek(std::size_t count)
{
    beforeEdit_.reset();
    game_.seek(std::max(count, floor_));
}

Event GameLog::draw()
{
    return drawChance(game_.rules(), game_.state(), random_);
}

bool GameLog::drawWhatIsDue()
{
    const std::size_t before = game_.cursor();
    // A draw must not cut off stored events, nor roll past an ability that comes before the roll.
    while (game_.rules().setup().rolls == Rolls::ByApp && game_.cursor() == game_.record().events.size() &&
           awaitsChance(game_.state()) && lapsingAbilities(game_.rules(), game_.state()).empty() &&
           !game_.play(draw())) {
    }
    return game_.cursor() != before;
}

} // namespace skylog
