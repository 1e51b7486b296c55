#include "core/coach/unlogged_dice.h"

#include <algorithm>

namespace skylog {

bool holdsUnknownDice(const State& state)
{
    return std::ranges::count(state.hand, DieColour::Unknown, &Die::colour) > 0;
}

Hand guessedHand(const State& state, Pips pips)
{
    Hand hand = state.hand;
    auto unknown = std::ranges::count(hand, DieColour::Unknown, &Die::colour);
    for (Die& die : hand) {
        if (die.colour == DieColour::Unknown) {
            die = {unknown-- > whiteDiceInBox ? DieColour::Grey : DieColour::White, pips};
        }
    }
    return hand;
}

bool fitsTheBox(const Hand& hand)
{
    const auto white = std::ranges::count(hand, DieColour::White, &Die::colour);
    return white <= whiteDiceInBox && hand.size() - white <= greyDiceInBox;
}

std::optional<State> asIfLogged(State state)
{
    if (state.isOver() || !holdsUnknownDice(state)) {
        return state;
    }
    if (!state.base.workers().empty()) {
        return std::nullopt;
    }
    state.hand = guessedHand(state, {});
    state.step = std::min(state.step, Step::Roll);
    return state;
}

} // namespace skylog
