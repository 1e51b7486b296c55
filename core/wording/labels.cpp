#include "core/wording/labels.h"

#include "core/record/notation.h"
#include "core/wording/fix_labels.h"
#include "core/wording/landmarks.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/text.h"

#include <algorithm>

namespace skylog::wording {
namespace {

QString spaceLabel(const Rules& rules, const State& state, Space space)
{
    if (state.base.occupied().contains(space)) {
        return dieOn(state.base.at(space), space);
    }
    return filled(QStringLiteral("%1 (%2)"), spell(space), uncapitalised(kindOf(rules.board(), space)));
}

QString cellLabel(const Rules& rules, const State& state, Cell cell)
{
    const QString where =
        filled(QStringLiteral("%1 (%2)"), spell(cell), landmarkInColumn(rules, state, cell));
    const auto ship = state.ships.at(cell);
    return ship ? filled(Text::tr("%1 on %2"), nameOf(*ship), where) : where;
}

QString actLabel(const Rules& rules, const State& state, const Act& act)
{
    const QString target = labelOf(rules, state, act.target);
    const QString to = labelOf(rules, state, act.to);
    const int number = act.number;
    switch (act.verb) {
    case Verb::Set: return filled(Text::tr("%1: set to %2"), target, number);
    case Verb::Raise: return filled(Text::tr("%1: raise by %2"), target, number);
    case Verb::Ready: return filled(Text::tr("%1: make ready"), target);
    case Verb::Transfer:
        return target.isEmpty() ? filled(Text::tr("Transfer the die to %1"), to)
                                : filled(Text::tr("%1: transfer to %2"), target, to);
    case Verb::Build: {
        const Space* space = std::get_if<Space>(&act.target);
        const bool replacesDie = space != nullptr && state.base.workers().contains(*space);
        return filled(replacesDie ? Text::tr("%1: swap for a robot") : Text::tr("Build a robot on %1"),
                      target);
    }
    case Verb::Shoot: return filled(Text::tr("%1: shoot down"), target);
    case Verb::Recall: return filled(Text::tr("%1: send to the mothership"), target);
    case Verb::Move: return filled(Text::tr("%1: move to %2"), target, to);
    case Verb::Hold:
        return filled(std::holds_alternative<Cell>(act.target) ? Text::tr("%1: take out of play")
                                                               : Text::tr("%1: keep from spawning"),
                      target);
    case Verb::Advance: return Text::tr("Advance research %n spaces", nullptr, number);
    case Verb::Boost:
        return target.isEmpty() ? Text::tr("Every room: value +1") : filled(Text::tr("%1: value +1"), target);
    case Verb::Declare: return Text::tr("Strengthen the next fighters");
    case Verb::Gain: return filled(Text::tr("Gain %1 energy"), number);
    case Verb::Drill: return Text::tr("Dig %n spaces for free", nullptr, number);
    case Verb::Repair: return filled(Text::tr("%1: repair with token %2"), target, number);
    case Verb::Cover: return filled(Text::tr("Put the token on %1"), target);
    case Verb::Replace: return filled(Text::tr("%1: replace with the orange ship"), target);
    }
    return {};
}

QString useLabel(const Rules& rules, const State& state, const Use& use)
{
    QStringList parts{
        filled(Text::tr("Resolve %1 (%2)"), spell(use.room), uncapitalised(kindOf(rules.board(), use.room)))};
    for (const Space other : use.with) {
        parts << filled(Text::tr("together with %1"), spell(other));
    }
    if (use.first) {
        parts << filled(Text::tr("first effect: %1"), uncapitalised(nameOf(*use.first)));
    }
    if (use.steps) {
        parts << Text::tr("stop after %n spaces", nullptr, *use.steps);
    }
    if (use.red) {
        parts << Text::tr("aim at red explosions");
    }
    if (use.also) {
        parts << filled(Text::tr("also the ship on %1 (%2)"), spell(*use.also),
                        landmarkInColumn(rules, state, *use.also));
    }
    const Room* room = rules.board().roomAt(use.room);
    if (use.robot) {
        parts << filled(Text::tr("robot on %1"), spell(*use.robot));
    } else if (room != nullptr && room->has(RoomType::Robot)) {
        parts << Text::tr("no robot");
    }
    return withCommas(parts);
}

QString spawnLabel(const Spawn& spawn)
{
    QStringList parts;
    if (!spawn.orange.empty()) {
        parts << filled(Text::tr("orange: %1"), columnList(spawn.orange));
    }
    if (!spawn.purple.empty()) {
        parts << filled(spawn.purple.size() == 1 ? Text::tr("purple: %1", "one ship")
                                                 : Text::tr("purple: %1", "several ships"),
                        columnList(spawn.purple));
    }
    if (!spawn.white.empty()) {
        parts << filled(spawn.white.size() == 1 ? Text::tr("white: %1", "one ship")
                                                : Text::tr("white: %1", "several ships"),
                        columnList(spawn.white));
    }
    return parts.isEmpty() ? Text::tr("No ship spawns") : capitalised(parts.join(QStringLiteral("; ")));
}

QString tokenLabel(const Rules& rules, const State& state, int number)
{
    if (number < 1 || number > columnCount) {
        return filled(Text::tr("Token %1"), number);
    }
    const std::string column = spell(static_cast<Column>(number - 1));
    if (state.question == Question::OrangeColumn) {
        return filled(Text::tr("Column %1"), column);
    }
    return rules.setup().scenario == Ability::Saboteur
               ? filled(Text::tr("Token %1 (column %2)"), number, column)
               : filled(Text::tr("Token %1"), number);
}

QString questionText(const State& state)
{
    switch (state.question) {
    case Question::None: break;
    case Question::Token: return Text::tr("Turn up a token. What does it show?");
    case Question::ColumnToken: {
        const int dealt = std::min(state.tokensAt(TokenSpot::Sky).size(), columnCount - 1);
        return filled(Text::tr("Draw a token for column %1. What does it show?"),
                      spell(static_cast<Column>(dealt)));
    }
    case Question::OrangeColumn: return Text::tr("Draw a column for the orange ship. Which is it?");
    case Question::Cover: return Text::tr("Which explosion does the token cover?");
    case Question::Replace: return Text::tr("Which ship does the orange one replace?");
    }
    return {};
}

} // namespace

QString labelOf(const Rules& rules, const State& state, const Event& event)
{
    return std::visit(
        Overloaded{
            [](const Roll& roll) { return filled(Text::tr("Roll %1"), rollText(roll)); },
            [](const Place& place) { return dieOn(place.die, place.space); },
            [&](const Use& use) { return useLabel(rules, state, use); },
            [](const WholeRound&) { return Text::tr("The dice as they lie"); },
            [](const Dig&) { return Text::tr("Dig"); },
            [](const Skip& skip) { return filled(Text::tr("Skip the die on %1"), spell(skip.space)); },
            [](const Scrap& scrap) { return filled(Text::tr("Scrap the robot on %1"), spell(scrap.space)); },
            [](const End&) { return Text::tr("End the round"); },
            [](const Spawn& spawn) { return spawnLabel(spawn); },
            [&](const Token& token) { return tokenLabel(rules, state, token.number); },
            [&](const Act& act) { return actLabel(rules, state, act); },
            [&](const Fix& fix) { return fixLabel(rules, fix); },
        },
        event);
}

QString fullLabelOf(const Rules& rules, const State& state, const Event& event)
{
    const QString label = labelOf(rules, state, event);
    const Act* act = std::get_if<Act>(&event);
    return act == nullptr ? label : filled(QStringLiteral("%1 (%2)"), label, nameOf(act->by));
}

QString labelOf(Verb verb)
{
    switch (verb) {
    case Verb::Set: return Text::tr("Set a die");
    case Verb::Raise: return Text::tr("Raise a die");
    case Verb::Ready: return Text::tr("Make a robot ready");
    case Verb::Transfer: return Text::tr("Transfer a die");
    case Verb::Build: return Text::tr("Build a robot");
    case Verb::Shoot: return Text::tr("Shoot down a ship");
    case Verb::Recall: return Text::tr("Send a ship back");
    case Verb::Move: return Text::tr("Move a ship");
    case Verb::Hold: return Text::tr("Hold a ship back");
    case Verb::Advance: return Text::tr("Advance research");
    case Verb::Boost: return Text::tr("Strengthen rooms");
    case Verb::Declare: return Text::tr("Strengthen fighters");
    case Verb::Gain: return Text::tr("Gain energy");
    case Verb::Drill: return Text::tr("Dig for free");
    case Verb::Repair: return Text::tr("Repair the base");
    case Verb::Cover: return Text::tr("Cover an explosion");
    case Verb::Replace: return Text::tr("Replace a ship");
    }
    return {};
}

QString labelOf(const Rules& rules, const State& state, const Target& target)
{
    return std::visit(Overloaded{
                          [](std::monostate) { return QString(); },
                          [&](Space space) { return spaceLabel(rules, state, space); },
                          [&](Cell cell) { return cellLabel(rules, state, cell); },
                          [](Die die) { return dieInHand(die); },
                          [](RoomType type) { return nameOf(type); },
                          [](ShipColour colour) { return nameOf(colour); },
                      },
                      target);
}

QString promptFor(const Rules& rules, const State& state)
{
    switch (state.phase()) {
    case Phase::Roll: {
        const DueRoll due = rules.dueRoll(state);
        if (due.whiteSix) {
            return Text::tr("Set a white die to 6, and roll the rest");
        }
        const int dice = due.grey + due.white;
        return state.thisRound.placed ? Text::tr("Reroll %n dice", nullptr, dice)
                                      : Text::tr("Roll %n dice", nullptr, dice);
    }
    case Phase::Dice: return Text::tr("Place a die");
    case Phase::Rooms: return Text::tr("Resolve your rooms");
    case Phase::Spawn: return Text::tr("Choose where the ships spawn");
    case Phase::Choice: return questionText(state);
    case Phase::Over: return endingText(state.result);
    }
    return {};
}

} // namespace skylog::wording
