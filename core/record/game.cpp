#include "core/record/game.h"

#include <algorithm>
#include <utility>

namespace skylog {

Game::Game(Record record)
    : record_(std::move(record)),
      rules_(std::make_shared<const Rules>(record_.setup)),
      states_{rules_->start()}
{
    replayFrom(0);
    cursor_ = reach();
}

Record Game::played() const
{
    Record record = record_;
    record.events.resize(cursor_);
    return record;
}

Verdict Game::play(const Event& event)
{
    const Verdict refusal = edit(cursor_, record_.events.size() - cursor_, {event});
    if (!refusal) {
        cursor_ = reach();
    }
    return refusal;
}

void Game::seek(std::size_t count)
{
    cursor_ = std::min(count, reach());
}

bool Game::undo()
{
    const bool possible = cursor_ > 0;
    cursor_ -= possible ? 1 : 0;
    return possible;
}

bool Game::redo()
{
    const bool possible = cursor_ < reach();
    cursor_ += possible ? 1 : 0;
    return possible;
}

Verdict Game::edit(std::size_t index, std::size_t count, const Events& events)
{
    State trial = states_.at(index);
    for (const Event& event : events) {
        if (const Verdict refusal = rules_->apply(trial, event)) {
            return refusal;
        }
    }
    Events& stored = record_.events;
    count = std::min(count, stored.size() - index);
    // A cursor that a conflict held back goes on to the end once that is mended.
    const bool wasHeldBack = conflict_ && cursor_ == reach();
    const auto at = stored.begin() + static_cast<std::ptrdiff_t>(index);
    stored.insert(stored.erase(at, at + static_cast<std::ptrdiff_t>(count)), events.begin(), events.end());
    const std::size_t afterEdit = std::max(cursor_, index + count) - count + events.size();
    replayFrom(index);
    seek(wasHeldBack ? reach() : afterEdit);
    return std::nullopt;
}

void Game::replayFrom(std::size_t index)
{
    states_.resize(index + 1);
    effects_.resize(index);
    conflict_.reset();
    for (; index < record_.events.size(); ++index) {
        State state = states_.back();
        Effects effects;
        if (const Verdict refusal = rules_->apply(state, record_.events[index], &effects)) {
            conflict_ = Conflict{index, *refusal};
            return;
        }
        states_.push_back(state);
        effects_.push_back(std::move(effects));
    }
}

} // namespace skylog
