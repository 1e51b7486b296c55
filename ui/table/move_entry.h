#pragma once

#include "core/rules/rules.h"
#include "ui/board/spot.h"
#include "ui/table/accepted_order.h"
#include "ui/table/choice.h"
#include "ui/table/key_grammar.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace skylog {

/// A key or a click that means nothing now. An illegal move is no slip: it goes to the rules, which say why.
enum class Slip : std::uint8_t {
    None,
    UnknownKey,
    NoDiePicked,
    NoDiceDue,
    RollIsDue,
    NotAnOption,
    NoAbility,
    AppRolls,
    TooSoon
};

/// What an input came to: a move to play, a slip, or neither while the move is still being entered.
struct Entered {
    Events move{};
    Slip slip = Slip::None;
};

/// What Enter would do.
enum class EnterAction : std::uint8_t {
    Nothing,
    PickOption,
    CloseChoice,
    ScrapAndPlace,
    AcceptOrder,
    EndRound,
    EndRoundAnyway,
};

/// Turns keys and clicks into moves. A click is the keys that it stands for, so the two mix freely.
class MoveEntry {
public:
    /// Forgets what was being entered. The rest needs a position.
    void setPosition(std::shared_ptr<const Rules> rules, const State& state);
    void setProposalsOn(bool on);

    /// Takes a digit or a lower-case letter.
    Entered type(char key);
    Entered enter();
    /// False if there was nothing to take back.
    bool backspace();
    void cancel();
    /// Puts back the digits of a roll that was just undone, all but the last.
    void reopen(const Roll& roll);

    Entered pick(const Spot& spot);
    Entered pickDie(Die die);
    Entered pickOption(std::size_t index);
    Entered pickAbility(Ability ability);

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

private:
    Entered typeIntoChoice(char key);
    Entered typeIntoPhrase(char key);
    Entered finish(const Phrase& phrase);
    Entered place(const Place& placement);
    Entered resolve(const Phrase& phrase);
    Entered answer(std::optional<std::size_t> option);
    Entered narrow(Moves moves);
    Entered offer(Moves acts);
    Entered endRound();
    Entered acceptOrder();
    void clear();
    void askWhatIsDue();
    bool canPlace(Die die) const;
    bool namesASpawnedShip(char key) const;

    std::shared_ptr<const Rules> rules_;
    State state_;
    Events legal_;
    bool proposalsOn_ = true;
    Events proposal_;
    bool roomsWait_ = false; ///< Nothing is proposed, though a room is worth resolving.

    std::string typed_;
    std::vector<OpenChoice> choices_; ///< Backspace returns to the one before the last.
    Events scrapAndPlace_;
    Events wasted_;
    AcceptedOrder order_;
};

} // namespace skylog
