#pragma once

#include "core/play/draft/accepted_order.h"
#include "core/play/draft/choice.h"
#include "core/play/draft/key_grammar.h"
#include "core/rules/position/spot.h"
#include "core/rules/rules.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace skylog {

/// A key or a click that means nothing now. An illegal move is not stray: it goes to the rules, which say
/// why.
enum class StrayInput : std::uint8_t {
    None,
    UnknownKey,
    NoDiePicked,
    NoDiceDue,
    RollIsDue,
    NotAnOption,
    NoAbility,
    AppRolls,
    TooSoon,
    LogIsFull,
    ResultIsStated,
    // Of a whole round.
    RoundNotTaken,
    NotOfARound,
    ColumnNeedsADie,
    WhichColumn,
    NotANumberShown,
    NoAbilityAmongDice,
    QuestionUnread,
    LayoutRefused, ///< `RoundDraft::refusal` says why.
};

/// What an input came to: a move to play, a stray input, or neither while the move is still being entered.
struct Drafted {
    Events move{};
    StrayInput stray = StrayInput::None;
    bool lacksSpace = false; ///< The move is only a die, sent on early to be refused.
    bool couldBeWhite =
        false; ///< It places a grey die that was named by a value which a white one shows too.
};

/// What Enter would do.
enum class EnterAction : std::uint8_t {
    Nothing,
    PickOption,
    CloseChoice,
    ScrapAndPlace,
    AcceptOrder,
    AcceptRound, ///< The order, and then the mothership phase.
    EndRound,
    EndRoundAnyway,
    // These are not the draft's to carry out.
    TakeDice,
    TakeWhite,
    Roll,
    Draw,
    BackToGame,
    GoOn, ///< To the main sequel of a game that is decided.
};

/// Turns keys and clicks into moves. A click is the keys that it stands for, so the two mix freely.
class MoveDraft {
public:
    /// Forgets what was being entered. The rest needs a position.
    void setPosition(std::shared_ptr<const Rules> rules, const State& state);
    void setProposalsOn(bool on);

    /// Takes a digit or a lower-case letter.
    Drafted type(char key);
    Drafted enter();
    /// False if there was nothing to take back.
    bool backspace();
    void cancel();
    /// Puts back the digits of a roll that was just undone, all but the last.
    void reopen(const Roll& roll);

    Drafted pick(const Spot& spot);
    Drafted pickDie(Die die);
    Drafted pickOption(std::size_t index);
    Drafted pickAbility(Ability ability);

    const Rules& rules() const { return *rules_; }
    const State& state() const { return state_; }
    const Events& legal() const { return legal_; }
    const std::string& typed() const { return typed_; }
    Phrase phrase() const;
    /// Null while nothing is being asked.
    const OpenChoice* choice() const { return choices_.empty() ? nullptr : &choices_.back(); }
    /// Empty while proposals are off.
    const Events& proposal() const { return proposal_; }
    /// The rooms that ending the round would waste, while the player is asked about that.
    const Events& wasted() const { return wasted_; }
    EnterAction enterAction() const;
    /// True if `cancel` would change anything.
    bool isBegun() const;
    /// Someone who names all the columns of a spawn names the forced ones too, before or after the tied ones.
    bool namesASpawnedShip(char key) const;
    /// The round was logged as the dice lay, so accepting the order ends it too.
    bool closesRound() const { return closesRound_; }

private:
    Drafted typeIntoChoice(char key);
    Drafted typeIntoPhrase(char key);
    Drafted finish(const Phrase& phrase);
    Drafted place(const Place& placement);
    Drafted resolve(const Phrase& phrase);
    Drafted answer(std::optional<std::size_t> option, const Answer& tried);
    Drafted narrow(MoveList moves);
    Drafted offer(MoveList acts);
    Drafted endRound();
    Drafted acceptOrder();
    void propose();
    void clear();
    void askWhatIsDue();
    bool canPlace(Die die) const;

    std::shared_ptr<const Rules> rules_;
    State state_;
    Events legal_;
    bool proposalsOn_ = true;
    Events proposal_;
    bool closesRound_ = false;
    bool roomsWait_ = false; ///< Nothing is proposed, though a room is worth resolving.

    std::string typed_;
    std::vector<OpenChoice> choices_; ///< Backspace returns to the one before the last.
    Events scrapAndPlace_;
    Events wasted_;
    AcceptedOrder order_;
};

} // namespace skylog
