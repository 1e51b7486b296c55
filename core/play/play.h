#pragma once

#include "core/play/draft/complaint.h"
#include "core/play/draft/doubted_die.h"
#include "core/play/game_log.h"
#include "core/play/gate.h"
#include "core/play/round/round_draft.h"

#include <QElapsedTimer>
#include <QObject>

#include <memory>

namespace skylog {

class Player;

/// What the next step does to the line of the log that is picked.
enum class Mending : std::uint8_t { None, Replace, InsertBefore };

/// A game being played. It takes inputs, is the game's only writer, and says in a `Moment` what the screen
/// shows. Every change is in the journal before any signal tells of it.
class Play : public QObject {
    Q_OBJECT

public:
    /// For games that live in memory alone, as lessons do.
    Play() = default;
    /// Plays whichever game the player has open. The player must outlive it.
    explicit Play(Player& player);

    void open(Game game, std::size_t undoFloor = 0);
    bool hasGame() const { return log_.has_value(); }
    /// In the journal; empty for a game that is not kept.
    QString gameId() const { return bookmark_.id; }
    QString campaignId() const { return storedSummary().campaignId; }
    /// Unless it is `None`, the game takes no moves.
    StatedResult statedResult() const { return stated_; }

    void send(const Input& input);
    const Moment& moment() const { return moment_; }
    /// What a move that is pointed at would do; with none, what else lies ahead.
    EffectsCard preview(const Events& pointed = {}) const;
    /// What a click there would try, as far as that is settled.
    Events moveAt(const Spot& spot) const;

    void setOptions(const ViewOptions& options);
    /// The far view has no room for a hint, and gives way to it.
    void setHintOpen(bool open);
    /// The coach has helped with the next move.
    void noteHint();
    /// How long after a move Enter is taken for a doubled key, and ignored.
    void setRepeatGuard(int milliseconds) { repeatGuard_ = milliseconds; }
    /// Works the moment out afresh, as when the language has changed.
    void refresh();

    /// Gates are asked in the order in which they were added.
    template <typename Kind, typename... Arguments>
    Kind& addGate(Arguments&&... arguments)
    {
        gates_.push_back(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
        gates_.back()->gameOpened();
        refresh();
        return static_cast<Kind&>(*gates_.back());
    }
    bool holdsStep() const { return held_.has_value(); }
    /// On to the remaining gates, and then to the log.
    void passHeldStep();
    /// Undo, redo and another game drop it too.
    void dropHeldStep();

    // The rest needs an open game.

    const GameLog& log() const { return *log_; }
    const Game& game() const { return log_->game(); }
    const Rules& rules() const { return game().rules(); }
    const State& state() const { return game().state(); }
    const MoveDraft& draft() const { return draft_; }
    /// Null unless a whole round is being entered.
    const RoundDraft* round() const { return round_ ? &*round_ : nullptr; }
    bool offersRound() const;
    /// Null unless the player is asked whether they meant the white die.
    const DoubtedDie* doubt() const { return asksOfDoubt() ? &*doubt_ : nullptr; }
    /// Why an input came to nothing, until that is dealt with.
    std::optional<wording::Line> complaint() const;
    /// Where Enter leads once the game is decided.
    Sequel mainSequel() const;
    /// In a game that the app rolls for: true while the roll waits for Enter, because the player could use an
    /// ability first, or has gone back to before it.
    bool awaitsDraw() const;

    /// Logs the events as one step, unless one is refused or a gate holds them.
    Verdict take(const Events& events) { return takeStep(events, false); }
    /// Undoes or redoes until `count` events are in force.
    void seek(std::size_t count);
    /// Puts `events` in place of the line that begins at `index`; the rest replays up to the first conflict.
    Verdict edit(std::size_t index, const Events& events);
    /// The same for a record line, or the keys that would enter the move. Gives the reason if it is refused.
    QString retype(std::size_t index, const QString& line);

    /// These two take the index of one of the log's forks.
    void bringBack(std::size_t cut);
    void forgetCut(std::size_t cut);

    /// Shows the position after `count` events, without changing the game. Any change returns to the present.
    void lookAt(std::size_t count);
    /// Shows the position before the line that begins at `index`; the next step mends the log there.
    void beginMending(std::size_t index, Mending mending);
    std::size_t shownCount() const { return lookedAt_.value_or(game().cursor()); }
    bool looksBack() const { return lookedAt_.has_value(); }
    Mending mending() const { return mending_; }
    const State& shownState() const { return game().stateAt(shownCount()); }
    /// False while an earlier position is merely looked at.
    bool isLive() const { return !looksBack() || mending_ != Mending::None; }
    bool takesMoves() const { return isLive() && stated_ == StatedResult::None; }

signals:
    // In this order, as far as they apply.

    /// Another game is open, or none.
    void opened();
    /// The game, its cursor or the position looked at is different.
    void positionChanged();
    void momentChanged();
    /// The events from `first` up to the cursor were just logged.
    void played(std::size_t first);
    /// An earlier event was replaced or removed.
    void edited();
    void refused(const skylog::Refusal& refusal);
    /// What a player who is not looking at the screen should hear: the moves to make, or a refusal.
    void announced(const QString& text);
    /// The journal could not open the game, or has kept it as a copy.
    void noticed(const QString& text);
    void hintRequested();
    void sequelChosen(skylog::Sequel sequel);

private:
    enum class Change : std::uint8_t { Opened, Played, Edited, Moved, Looked };

    void load();
    void begin(std::optional<GameLog> log);
    GameSummary storedSummary() const;
    void keep();
    void stateResult(StatedResult result);
    bool hasRoomFor(std::size_t count, const Events& events);
    void mend(const Events& events);
    void commit(Change change, const std::optional<State>& undoneFrom = {});
    void showPosition(Change change);
    void workOutMoves();
    void workOutMoment();
    void showDraft();
    Verdict takeStep(const Events& events, bool typedInFull);
    void askGates();
    void letGo();
    void undo();
    void redo();

    void press(Stroke stroke);
    void pressWhileHeld(Stroke stroke);
    Drafted type(char character);
    Drafted typeIntoRound(char character);
    Drafted beginRound();
    void followRoundEntry();
    void enter();
    void takeWhite();
    void backspace();
    void reopenLastLine();
    void escape();
    void submit(const Drafted& drafted, bool typed = false);
    void complain(StrayInput stray);
    bool asksOfDoubt() const { return doubt_ && doubt_->asks(); }
    EnterAction enterAction() const;
    bool comesTooSoon();

    Player* player_ = nullptr;
    Bookmark bookmark_;
    StatedResult stated_ = StatedResult::None;
    bool keeping_ = false;
    std::optional<GameLog> log_;
    std::optional<std::size_t> lookedAt_;
    Mending mending_ = Mending::None;
    Change lastChange_ = Change::Opened;
    std::optional<State> undoneFrom_; ///< How the table still lies, right after going back.

    MoveDraft draft_;
    std::optional<RoundDraft> round_; ///< While there is one, it takes the inputs.
    std::optional<DoubtedDie> doubt_;
    Complaint complaint_;
    QElapsedTimer sinceLastStep_;
    /// Longer than any doubled key, and shorter than it takes to read a line and move a piece.
    int repeatGuard_ = 500;

    std::vector<std::unique_ptr<Gate>> gates_;
    std::optional<PlayStep> held_;
    std::size_t holder_ = 0;
    std::vector<Stroke> waiting_; ///< Typed while a gate made up its mind.

    ViewOptions wanted_;
    bool hintOpen_ = false;
    EffectsCard moves_; ///< These two are worked out once for a position.
    wording::Lines advice_;
    Moment moment_;
};

} // namespace skylog
