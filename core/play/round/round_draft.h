#pragma once

#include "core/play/draft/move_draft.h"
#include "core/round/laid_round.h"

#include <span>

namespace skylog {

enum class RoundStage : std::uint8_t {
    Laying,
    Naming,   ///< Which ability was used among the dice?
    Asking,   ///< Orders of these dice differ in something that the player can see.
    NoneFits, ///< The table matches none of them.
};

/// What the player can do when no order fits, by their place in the list.
enum class WayOut : std::uint8_t { ShipsMoved, TableIsRight, DieMistyped };

/// Turns keys and clicks into a whole dice phase, told afterwards as the dice lie. A die is a value and a
/// row, in the next column from the left unless a letter or a click names another.
class RoundDraft {
public:
    /// `takesLayout` must hold.
    RoundDraft(std::shared_ptr<const Rules> rules, const State& before);
    /// Starts from the dice and abilities of a round that was logged from the same position.
    void fill(std::span<const Event> logged);

    Drafted type(char key);
    Drafted enter();
    /// False if there was nothing to take back.
    bool backspace();
    /// Back to the dice, or else to none. False if there were none.
    bool cancel();

    Drafted pick(const Spot& spot);
    Drafted pickDie(Die die);
    Drafted pickOption(std::size_t index);
    /// Says that it was used among the dice, or takes that back.
    Drafted pickAbility(Ability ability);

    const Rules& rules() const { return *rules_; }
    const State& before() const { return before_; }
    RoundStage stage() const { return stage_; }
    const Layout& layout() const { return layout_; }
    /// Why the dice cannot lie so. They are all kept, for mending.
    const std::optional<LayoutRefusal>& refusal() const { return refusal_; }
    /// While it asks, and after no answer fitted.
    const LaidRound& round() const { return *round_; }
    /// The step that was last given leaves the table to be matched by hand.
    bool leavesTableToMatch() const { return leavesTableToMatch_; }

    // Of the die that is being entered.
    std::optional<Column> column() const;
    std::optional<Space> space() const { return space_; }
    Pips value() const { return value_; }

    /// Those that wait for a die.
    ColumnSet openColumns() const;
    bool isFull() const { return std::ssize(layout_.dice) == diceToLay(before_); }
    bool isBegun() const { return layout_ != Layout{} || value_ != 0 || column_ || !skipped_.empty(); }
    EnterAction enterAction() const;

private:
    Drafted typeDigit(int digit);
    Drafted typeAnswer(int digit);
    Drafted lay();
    Drafted judge();
    Drafted afterAnswer();
    Drafted getOut(WayOut way);
    Drafted nameAbility();
    std::vector<LaidDie>::iterator dieReplacedBy(const LaidDie& die);
    void dropPartDie();
    void dropVerdict();
    std::optional<Space> robotUnderADie() const;

    std::shared_ptr<const Rules> rules_;
    State before_;
    Layout layout_;
    ColumnSet skipped_;
    Pips value_;
    std::optional<Column> column_;
    std::optional<Space> space_;

    RoundStage stage_ = RoundStage::Laying;
    std::optional<LayoutRefusal> refusal_;
    std::optional<LaidRound> round_;
    bool leavesTableToMatch_ = false;
};

} // namespace skylog
