#pragma once

#include "core/play/play_step.h"
#include "core/record/chance.h"
#include "core/record/margins.h"

#include <span>

namespace skylog {

/// Where some cut-off lines leave the log, and how many the log would show.
struct Fork {
    std::size_t at = 0;
    std::size_t lines = 0;

    bool operator==(const Fork&) const = default;
};

/// A game in the player's steps: what undo takes back at once, what the app rolls between them, and the lines
/// that were cut off by playing on from an earlier position.
class GameLog {
public:
    /// Beyond this many, the shortest cut is forgotten.
    static constexpr std::size_t mostCuts = 50;

    /// Undo stops at `floor`: the events before it are a lesson's set-up.
    explicit GameLog(Game game, Margins margins, std::size_t floor = 0);

    const Game& game() const { return game_; }
    const Margins& margins() const { return margins_; }
    std::size_t floor() const { return floor_; }
    /// Where the step that ends after `count` events began.
    std::size_t stepStart(std::size_t count) const;
    /// The events of the log's line that holds the event `index`. A whole round, or catching up, is one line;
    /// any other event is a line of its own.
    std::span<const Event> lineAt(std::size_t index) const;
    std::size_t lineStart(std::size_t index) const;

    /// Logs a step that is legal at the cursor. What lay beyond stays if the step only repeats it, and is cut
    /// off otherwise.
    void add(const PlayStep& step);
    /// At a conflict: puts the events before the line that does not fit, or in its place, if the log then
    /// replays further. False if it would not.
    bool mendConflict(const Events& added);
    /// Puts `added` in place of `count` events from `index`; the rest replays up to the first conflict.
    Verdict edit(std::size_t index, std::size_t count, const Events& added);
    /// The move at `index` is chosen with the coach's help.
    void noteHint(std::size_t index) { margins_.hinted.insert(index); }

    bool canUndo() const;
    bool canRedo() const { return game_.cursor() < game_.reach(); }
    /// Right after an edit, `undo` takes that back.
    bool undoesAnEdit() const { return beforeEdit_.has_value(); }
    /// Back at a fork, the longer way is the one in the log, ready for `redo`.
    void undo();
    void redo();
    /// Undoes or redoes until `count` events are in force.
    void seek(std::size_t count);

    /// One for each of the margins' cuts.
    std::vector<Fork> forks() const;
    /// The cut that the next undo would bring back.
    std::optional<std::size_t> cutBehindUndo() const;
    /// Goes on from the end of those lines. The ones that they displace are cut off in their turn.
    void bringBack(std::size_t cut);
    void forget(std::size_t cut);

    /// In a game that the app rolls for: the roll or token that is due. Going back does not change it.
    Event draw() const;
    /// Logs such draws until the player has something to say. False if there was none.
    bool drawWhatIsDue();

private:
    const Events& events() const { return game_.record().events; }
    bool continuesStep(std::size_t index) const;
    std::size_t stepEnd(std::size_t index) const;
    void keepAsCut(CutLines lines);

    Game game_;
    Margins margins_;
    std::size_t floor_;
    /// Until the next change, so that a line deleted by a slip is not lost.
    std::optional<std::pair<Game, Margins>> beforeEdit_;
    std::uint64_t seed_ = 0;
};

} // namespace skylog
