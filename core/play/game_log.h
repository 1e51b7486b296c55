#pragma once

#include "core/play/play_step.h"
#include "core/record/chance.h"
#include "core/record/margins.h"

namespace skylog {

/// A game in the player's steps: what undo takes back at once, and what the app rolls between them.
class GameLog {
public:
    /// Undo stops at `floor`: the events before it are a lesson's set-up.
    explicit GameLog(Game game, Margins margins, std::size_t floor = 0);

    const Game& game() const { return game_; }
    const Margins& margins() const { return margins_; }
    std::size_t floor() const { return floor_; }
    /// Where the step that ends after `count` events began.
    std::size_t stepStart(std::size_t count) const;

    /// The step must be legal at the cursor.
    void add(const PlayStep& step);
    /// Puts `events` in place of the event `index`; the rest replays up to the first conflict.
    Verdict edit(std::size_t index, const Events& events);
    /// `edit`, but a roll or a spawn that an earlier correction made due goes in before the line.
    Verdict correct(std::size_t index, const Events& events);

    bool canUndo() const;
    bool canRedo() const { return game_.cursor() < game_.reach(); }
    /// Right after an edit, `undo` takes that back.
    bool undoesAnEdit() const { return beforeEdit_.has_value(); }
    void undo();
    void redo();
    /// Undoes or redoes until `count` events are in force.
    void seek(std::size_t count);

    /// In a game that the app rolls for: the roll or token that is due.
    Event draw();
    /// Logs such draws until the player has something to say. False if there was none.
    bool drawWhatIsDue();

private:
    bool continuesStep(std::size_t index) const;

    Game game_;
    Margins margins_;
    std::size_t floor_;
    std::optional<Game> beforeEdit_; ///< Until the next change, so that a line deleted by a slip is not lost.
    Random random_ = Random::unpredictable();
};

} // namespace skylog
