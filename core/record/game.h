#pragma once

#include "core/record/record.h"
#include "core/rules/rules.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace skylog {

/// The first stored event that the rules refuse.
struct Conflict {
    std::size_t index = 0;
    Refusal refusal;
};

/// A record, replayed: every position along it, and a cursor for undo and redo.
/// Events from a conflict onwards are kept, but cannot be reached until it is mended.
class Game {
public:
    /// The cursor starts after the last event that replays.
    explicit Game(Record record);

    /// Every stored event, those beyond the cursor too.
    const Record& record() const { return record_; }
    /// The record without what lies beyond the cursor.
    Record played() const;
    const Rules& rules() const { return *rules_; }
    /// For work on another thread, which may outlive the game.
    std::shared_ptr<const Rules> sharedRules() const { return rules_; }

    /// How many events are in force.
    std::size_t cursor() const { return cursor_; }
    /// How many events replay; the cursor goes no farther.
    std::size_t reach() const { return effects_.size(); }
    const std::optional<Conflict>& conflict() const { return conflict_; }

    const State& state() const { return states_[cursor_]; }
    /// The position after `count` events, which is the one before event number `count`. At most `reach()`.
    const State& stateAt(std::size_t count) const { return states_[count]; }
    /// `index` must be below `reach()`.
    const Effects& effectsOf(std::size_t index) const { return effects_[index]; }

    /// Logs an event at the cursor, and cuts off what lay beyond. A refusal changes nothing.
    Verdict play(const Event& event);
    void seek(std::size_t count);
    bool undo();
    bool redo();

    /// Puts `events` in place of `count` events from `index` (at most `reach()`), and replays the rest up to
    /// the first conflict; the cursor follows as far as it can. If a new event is refused, nothing changes.
    Verdict edit(std::size_t index, std::size_t count, const Events& events);

private:
    void replayFrom(std::size_t index);

    Record record_;
    std::shared_ptr<const Rules> rules_;
    std::vector<State> states_;
    std::vector<Effects> effects_;
    std::size_t cursor_ = 0;
    std::optional<Conflict> conflict_;
};

} // namespace skylog
