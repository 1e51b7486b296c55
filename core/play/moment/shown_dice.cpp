#include "core/play/moment/shown_dice.h"

#include "core/play/draft/move_draft.h"

#include <algorithm>

namespace skylog {
namespace {

ShownDice rollSlots(const MoveDraft& draft)
{
    const DueRoll due = draft.rules().dueRoll(draft.state());
    const Roll typed = draft.phrase().roll;
    ShownDice dice;
    const auto addSlots = [&dice](DieColour colour, int count, const Roll::Values& values) {
        for (int slot = 0; slot < count; ++slot) {
            dice.push_back(
                {.die = {colour, slot < values.size() ? values[slot] : Pips{}}, .available = false});
        }
    };
    addSlots(DieColour::Grey, due.grey, typed.grey);
    addSlots(DieColour::White, due.white, typed.white);
    if (due.whiteSix) {
        dice.back().die.pips = Pips{maxPips};
    }
    const auto next = std::ranges::find_if(dice, [](const ShownDie& shown) { return shown.die.pips == 0; });
    if (next != dice.end()) {
        next->picked = true;
    }
    return dice;
}

/// Without logged rolls, and for a die that copies, the values on offer are those that the rules would take.
ShownDice placeableDice(const MoveDraft& draft)
{
    ShownDice dice;
    for (const Die die : draft.state().hand) {
        if (die.pips != 0) {
            dice.push_back({die});
        }
    }
    for (const Event& event : draft.legal()) {
        const auto* place = std::get_if<Place>(&event);
        if (place != nullptr && std::ranges::find(dice, place->die, &ShownDie::die) == dice.end()) {
            dice.push_back({place->die});
        }
    }
    // With nothing to copy yet it cannot be placed, but it must not look lost.
    const Die copying{DieColour::Copy, Pips{}};
    if (draft.state().hand.contains(copying) && std::ranges::none_of(dice, [](const ShownDie& shown) {
            return shown.die.colour == DieColour::Copy;
        })) {
        dice.push_back({.die = copying, .available = false});
    }
    std::ranges::sort(dice, {}, &ShownDie::die);
    return dice;
}

} // namespace

ShownDice diceInHand(const MoveDraft& draft)
{
    // Empty slots say nothing to a question, nor does the hand to a number, and the answers need the height.
    if (const OpenChoice* choice = draft.choice();
        choice != nullptr && (draft.state().phase() == Phase::Roll || choice->facet == Facet::Number)) {
        return {};
    }
    if (draft.state().phase() == Phase::Roll) {
        return rollSlots(draft);
    }
    if (draft.state().phase() != Phase::Dice) {
        return {};
    }
    ShownDice dice = placeableDice(draft);
    if (const OpenChoice* choice = draft.choice()) {
        for (ShownDie& shown : dice) {
            shown.picked = std::ranges::count(choice->options, Answer{shown.die}, &Option::answer) > 0;
            shown.available = shown.picked;
        }
    } else if (const std::optional<Die> die = draft.phrase().die) {
        if (const auto picked = std::ranges::find(dice, *die, &ShownDie::die); picked != dice.end()) {
            picked->picked = true;
        }
    }
    return dice;
}

ShownDice rollPad(const MoveDraft& draft)
{
    if (draft.state().phase() != Phase::Roll || draft.choice() != nullptr) {
        return {};
    }
    const bool greyNext = draft.phrase().roll.grey.size() < draft.rules().dueRoll(draft.state()).grey;
    ShownDice pad;
    for (int value = 1; value <= maxPips; ++value) {
        pad.push_back({{greyNext ? DieColour::Grey : DieColour::White, Pips{value}}});
    }
    return pad;
}

} // namespace skylog
