#pragma once

#include "core/record/chance.h"
#include "core/record/game.h"

#include <QObject>
#include <QString>

#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace skylog {

class GameKeeper;
class MoveGate;

/// Owns the open game, and is its only writer. Every change is kept before any signal tells of it.
class GameController : public QObject {
    Q_OBJECT

public:
    explicit GameController(QObject* parent = nullptr);
    ~GameController() override;

    /// With no keeper the game lives in memory alone.
    void open(Game game);
    void open(Game game, std::unique_ptr<GameKeeper> keeper);
    void close();
    bool hasGame() const { return game_ != nullptr; }

    // The rest needs an open game.

    const Game& game() const { return *game_; }
    const Rules& rules() const { return game_->rules(); }
    const State& state() const { return game_->state(); }
    /// In the journal; empty for a game that is not kept.
    QString gameId() const;

    /// Logs a move, unless it is refused or a gate holds it. Several events are logged all or not at all.
    Verdict play(const Event& event);
    Verdict play(const Events& move);
    /// Puts `events` in place of the event `index`; the rest replays up to the first conflict.
    Verdict edit(std::size_t index, const Events& events);

    bool canUndo() const;
    bool canRedo() const;
    /// One step of the player's: an accepted order, or a move with what the app then rolled, is one step.
    /// Right after an edit, undo takes that back.
    void undo();
    void redo();
    /// Undoes or redoes until `count` events are in force.
    void seek(std::size_t count);
    /// Where the step that ends after `count` events began.
    std::size_t stepStart(std::size_t count) const;
    /// Undo stops here: the events before are a lesson's set-up.
    void setUndoFloor(std::size_t count);
    std::size_t undoFloor() const { return undoFloor_; }

    /// Shows the position after `count` events, without changing the game. Any change returns to the present.
    void lookAt(std::size_t count);
    std::size_t shownCount() const { return lookedAt_.value_or(game_->cursor()); }
    const State& shownState() const { return game_->stateAt(shownCount()); }
    bool looksBack() const { return lookedAt_.has_value(); }
    /// Shows the position before the event `index`; the next move played takes that event's place.
    void beginCorrection(std::size_t index);
    bool corrects() const { return corrects_; }

    /// Gates are asked in the order in which they were added. The caller keeps ownership.
    void addGate(MoveGate* gate);
    void removeGate(MoveGate* gate);
    bool holdsMove() const { return !held_.empty(); }
    /// Passes the held move on to the remaining gates, and then logs it.
    void resumeHeldMove();
    void dropHeldMove();

    /// In a game that the app rolls for: true while it waits for `drawNow`, because the player could use an
    /// ability first, or has gone back to before the roll.
    bool awaitsDraw() const;
    void drawNow();

signals:
    /// Another game is open, or none. `changed` follows.
    void opened();
    /// The game, its cursor or the position looked at is different.
    void changed();
    /// The events from `first` up to the cursor were just logged. It comes after `changed`.
    void played(std::size_t first);
    /// An earlier event was replaced or removed. It comes after `changed`.
    void edited();
    /// The player tried something illegal.
    void refused(const skylog::Event& event, const skylog::Refusal& refusal);
    /// A gate began or ceased to hold a move. Undo, redo and another game all drop a held move.
    void holdChanged(bool held);

private:
    void askGates();
    void log(const Events& move);
    void drawWhatIsDue();
    bool continuesStep(std::size_t index) const;
    void announce();
    void undoEdit(Game unedited);
    Verdict correct(const Events& move);

    std::unique_ptr<Game> game_;
    std::unique_ptr<GameKeeper> keeper_;
    std::optional<Game> beforeEdit_; ///< Until the next change, so that a line deleted by a slip is not lost.
    std::size_t undoFloor_ = 0;
    std::optional<std::size_t> lookedAt_;
    bool corrects_ = false;
    std::set<std::size_t> joined_; ///< Events that were logged together with the one before.
    std::vector<MoveGate*> gates_;
    Events held_;
    std::size_t nextGate_ = 0;
    Random random_ = Random::unpredictable();
};

} // namespace skylog
