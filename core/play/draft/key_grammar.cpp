#include "core/play/draft/key_grammar.h"

#include <algorithm>

namespace skylog {
namespace {

bool isPipsKey(char key)
{
    return key >= '1' && key <= '6';
}

std::optional<DieColour> colourOfKey(char key)
{
    switch (key) {
    case 'g': return DieColour::Grey;
    case 'w': return DieColour::White;
    case 'k': return DieColour::Copy;
    default: return std::nullopt;
    }
}

std::optional<Phrase> readRollKeys(const DueRoll& due, std::string_view digits)
{
    const int rolled = due.grey + due.white - (due.whiteSix ? 1 : 0);
    if (static_cast<int>(digits.size()) > rolled) {
        return std::nullopt;
    }
    Phrase phrase{.intent = Intent::Roll, .complete = static_cast<int>(digits.size()) == rolled};
    for (const char digit : digits) {
        (phrase.roll.grey.size() < due.grey ? phrase.roll.grey : phrase.roll.white).add(Pips{digit - '0'});
    }
    if (phrase.complete && due.whiteSix) {
        phrase.roll.white.add(Pips{maxPips});
    }
    return phrase;
}

/// A value alone means the grey die if there is one: the white one would force a reroll.
Die dieMeantBy(const Rules& rules, const State& state, Pips pips)
{
    if (rules.rollsIn(state) == Rolls::Unlogged) {
        const bool onlyCopies = state.hand.size() == 1 && state.hand[0].colour == DieColour::Copy;
        return {onlyCopies ? DieColour::Copy : DieColour::Unknown, pips};
    }
    for (const DieColour colour : {DieColour::Grey, DieColour::White}) {
        if (state.hand.contains({colour, pips})) {
            return {colour, pips};
        }
    }
    const bool canCopy =
        std::ranges::any_of(state.hand, [](Die die) { return die.colour == DieColour::Copy; });
    return {canCopy ? DieColour::Copy : DieColour::Grey, pips};
}

/// With nothing to choose between, a space alone is a placement.
std::optional<Die> onlyDieIn(const Hand& hand)
{
    if (hand.empty() || hand[0].pips == 0 || hand[0] != hand[hand.size() - 1]) {
        return std::nullopt;
    }
    return hand[0];
}

std::optional<Phrase> readSpaceKeys(Phrase phrase, std::string_view rest)
{
    if (rest.empty()) {
        return phrase;
    }
    const std::optional<Column> column = columnOfKey(rest[0]);
    if (rest.size() > 2 || !column || (rest.size() == 2 && !isPipsKey(rest[1]))) {
        return std::nullopt;
    }
    phrase.column = column;
    if (rest.size() == 2) {
        phrase.space = spaceAt(*column, rest[1] - '0');
        phrase.complete = true;
    }
    return phrase;
}

std::optional<Phrase> readPlacementKeys(const Rules& rules, const State& state, std::string_view rest)
{
    Phrase phrase{.colour = rest.empty() ? std::nullopt : colourOfKey(rest[0])};
    if (phrase.colour) {
        rest.remove_prefix(1);
    }
    if (!rest.empty() && isPipsKey(rest[0])) {
        const Pips pips{rest[0] - '0'};
        phrase.die = phrase.colour ? Die{*phrase.colour, pips} : dieMeantBy(rules, state, pips);
        rest.remove_prefix(1);
    } else if (phrase.colour) {
        return rest.empty() ? std::optional{phrase} : std::nullopt;
    } else if (state.phase() == Phase::Rooms) {
        phrase.intent = Intent::Resolve;
    } else if (state.phase() == Phase::Dice) {
        phrase.die = onlyDieIn(state.hand);
    }
    return readSpaceKeys(phrase, rest);
}

} // namespace

std::optional<Intent> intentOfKey(char key)
{
    switch (key) {
    case keys::skip: return Intent::Skip;
    case keys::scrap: return Intent::Scrap;
    case keys::otherWays: return Intent::ResolveOtherwise;
    default: return std::nullopt;
    }
}

std::optional<Column> columnOfKey(char key)
{
    return key >= 'a' && key <= 'e' ? std::optional{static_cast<Column>(key - 'a')} : std::nullopt;
}

std::optional<Phrase> readKeys(const Rules& rules, const State& state, std::string_view typed)
{
    if (const auto intent = typed.empty() ? std::nullopt : intentOfKey(typed[0])) {
        return readSpaceKeys({.intent = *intent}, typed.substr(1));
    }
    if (state.phase() == Phase::Roll && std::ranges::all_of(typed, isPipsKey)) {
        return readRollKeys(rules.dueRoll(state), typed);
    }
    return readPlacementKeys(rules, state, typed);
}

std::string keysAfter(const Rules& rules, const State& state, const std::string& typed, char key)
{
    if (readKeys(rules, state, typed + key)) {
        return typed + key;
    }
    const bool changesColumn = !typed.empty() && columnOfKey(typed.back()) && columnOfKey(key);
    return (changesColumn ? typed.substr(0, typed.size() - 1) : std::string{}) + key;
}

Event eventOf(const State& state, const Phrase& phrase)
{
    const Space space = phrase.space.value_or(Space{});
    switch (phrase.intent) {
    case Intent::Roll: return phrase.roll;
    case Intent::Place: return Place{phrase.die.value_or(Die{}), space};
    case Intent::Skip: return Skip{space};
    case Intent::Scrap: return Scrap{space};
    case Intent::Resolve:
    case Intent::ResolveOtherwise: break;
    }
    return state.digDie == space ? Event{Dig{}} : Event{Use{space}};
}

std::string keysOf(Die die)
{
    std::string value = std::to_string(die.pips);
    switch (die.colour) {
    case DieColour::Grey: return 'g' + value;
    case DieColour::White: return 'w' + value;
    case DieColour::Copy: return 'k' + value;
    default: return value;
    }
}

std::string keysOf(const Rules& rules, const State& state, const Roll& roll)
{
    std::string digits;
    for (const Pips pips : roll.grey) {
        digits += std::to_string(pips);
    }
    bool sixIsSet = rules.dueRoll(state).whiteSix;
    for (const Pips pips : roll.white) {
        if (sixIsSet && pips == maxPips) {
            sixIsSet = false;
        } else {
            digits += std::to_string(pips);
        }
    }
    return digits;
}

} // namespace skylog
