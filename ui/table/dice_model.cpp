#include "ui/table/dice_model.h"

#include "core/wording/names.h"
#include "ui/table/move_entry.h"

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

ShownDice rollSlots(const MoveEntry& entry)
{
    const DueRoll due = entry.rules().dueRoll(entry.state());
    const Roll typed = entry.phrase().roll;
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
ShownDice placeableDice(const MoveEntry& entry)
{
    ShownDice dice;
    for (const Die die : entry.state().hand) {
        if (die.pips != 0) {
            dice.push_back({die});
        }
    }
    for (const Event& event : entry.legal()) {
        const auto* place = std::get_if<Place>(&event);
        if (place != nullptr && std::ranges::find(dice, place->die, &ShownDie::die) == dice.end()) {
            dice.push_back({place->die});
        }
    }
    // With nothing to copy yet it cannot be placed, but it must not look lost.
    const Die copying{DieColour::Copy, Pips{}};
    if (entry.state().hand.contains(copying) && std::ranges::none_of(dice, [](const ShownDie& shown) {
            return shown.die.colour == DieColour::Copy;
        })) {
        dice.push_back({.die = copying, .available = false});
    }
    std::ranges::sort(dice, {}, &ShownDie::die);
    return dice;
}

} // namespace

ShownDice diceInHand(const MoveEntry& entry)
{
    // Empty slots say nothing to a question, nor does the hand to a number, and the answers need the height.
    if (const OpenChoice* choice = entry.choice();
        choice != nullptr && (entry.state().phase() == Phase::Roll || choice->facet == Facet::Number)) {
        return {};
    }
    if (entry.state().phase() == Phase::Roll) {
        return rollSlots(entry);
    }
    if (entry.state().phase() != Phase::Dice) {
        return {};
    }
    ShownDice dice = placeableDice(entry);
    if (const OpenChoice* choice = entry.choice()) {
        for (ShownDie& shown : dice) {
            shown.picked = std::ranges::count(choice->options, Answer{shown.die}, &Option::answer) > 0;
            shown.available = shown.picked;
        }
    } else if (const std::optional<Die> die = entry.phrase().die) {
        if (const auto picked = std::ranges::find(dice, *die, &ShownDie::die); picked != dice.end()) {
            picked->picked = true;
        }
    }
    return dice;
}

ShownDice rollPad(const MoveEntry& entry)
{
    if (entry.state().phase() != Phase::Roll || entry.choice() != nullptr) {
        return {};
    }
    const bool greyNext = entry.phrase().roll.grey.size() < entry.rules().dueRoll(entry.state()).grey;
    ShownDice pad;
    for (int value = 1; value <= maxPips; ++value) {
        pad.push_back({{greyNext ? DieColour::Grey : DieColour::White, Pips{value}}});
    }
    return pad;
}

void DiceModel::setDice(ShownDice dice)
{
    if (dice.size() != dice_.size()) {
        beginResetModel();
        dice_ = std::move(dice);
        endResetModel();
    } else if (dice != dice_) {
        dice_ = std::move(dice);
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

int DiceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(dice_.size());
}

QVariant DiceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    const ShownDie& shown = at(index.row());
    const QString name = wording::nameOf(shown.die);
    return shown.picked && role == Qt::AccessibleTextRole ? tr("%1, picked").arg(name) : name;
}

Qt::ItemFlags DiceModel::flags(const QModelIndex& index) const
{
    return index.isValid() && at(index.row()).available ? Qt::ItemIsEnabled | Qt::ItemNeverHasChildren
                                                        : Qt::ItemFlags{};
}

} // namespace skylog
