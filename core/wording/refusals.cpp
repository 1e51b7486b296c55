#include "core/record/notation.h"
#include "core/wording/errors.h"
#include "core/wording/labels.h"
#include "core/wording/names.h"
#include "core/wording/text.h"

#include <algorithm>

namespace skylog::wording {
namespace {

QString whyNotNow(const Rules& rules, const State& state, const Event& event)
{
    if (std::holds_alternative<Roll>(event) && rules.setup().rolls == Rolls::Unlogged) {
        return Text::tr("This game logs placements only, so it takes no rolls.");
    }
    if (std::holds_alternative<WholeRound>(event) && rules.setup().rolls == Rolls::ByApp) {
        return Text::tr("Skylog rolls the dice in this game, so they are placed one at a time.");
    }
    switch (state.phase()) {
    case Phase::Roll:
        return state.thisRound.placed
                   ? Text::tr("Roll first: after a white die, the remaining dice are rolled again.")
                   : Text::tr("Roll first: the round starts with a roll.");
    case Phase::Dice:
        return Text::tr("This is still the dice phase, with %n dice left to place.", nullptr,
                        state.hand.size());
    case Phase::Rooms: return Text::tr("All dice are placed. Resolve your rooms, or end the round.");
    case Phase::Spawn: return Text::tr("The waiting ships must spawn first.");
    default: return filled(Text::tr("The scenario needs an answer first. %1"), promptFor(rules, state));
    }
}

QString wrongDiceCount(const Rules& rules, const State& state, const Event& event)
{
    const DueRoll due = rules.dueRoll(state);
    const auto dice = [](int grey, int white) {
        return withCommas({Text::tr("%n grey", nullptr, grey), Text::tr("%n white", nullptr, white)});
    };
    const Roll* roll = std::get_if<Roll>(&event);
    return paragraph({filled(Text::tr("Dice to roll: %1."), dice(due.grey, due.white)),
                      roll == nullptr
                          ? QString()
                          : filled(Text::tr("Entered: %1."), dice(roll->grey.size(), roll->white.size()))});
}

/// The refusal's own cause may be a sealed city that would allow the move, so only a typed name is repeated.
QString absentAbility(const Event& event)
{
    if (const Act* act = std::get_if<Act>(&event); act != nullptr && act->by != Ability::None) {
        return act->by == Ability::Washington ? Text::tr("Only damaged Washington can set a die to 6.")
                                              : filled(Text::tr("%1: not in this game."), nameOf(act->by));
    }
    return Text::tr("Nothing in this game allows that.");
}

QString aboutAbility(const Refusal& refusal, const Rules& rules, const Event& event)
{
    const Ability ability = refusal.cause.ability;
    const bool inGame =
        std::ranges::find(rules.abilities(), ability, &ActiveAbility::ability) != rules.abilities().end();
    if (refusal.fault == Fault::AbilityAbsent || !inGame) {
        return absentAbility(event);
    }
    const QString name = nameOf(ability);
    if (refusal.fault == Fault::AbilitySpent) {
        return filled(Text::tr("%1: this ability has already been used."), name);
    }
    if (refusal.fault == Fault::AbilityNotSo) {
        return filled(Text::tr("%1: this ability cannot be used in that way."), name);
    }
    if (ability == Ability::Washington) {
        return rules.setup().damaged
                   ? Text::tr("Washington sets one die to 6 once a round, straight after the first roll.")
                   : absentAbility(event);
    }
    return filled(Text::tr("%1: this ability cannot be used at this moment."), name);
}

QString dieNotInHand(const State& state, const Event& event)
{
    QStringList held;
    for (const Die die : state.hand) {
        held << uncapitalised(nameOf(die));
    }
    const Place* place = std::get_if<Place>(&event);
    return paragraph({place == nullptr
                          ? Text::tr("That die is not in your hand.")
                          : filled(Text::tr("%1: no such die is in your hand."), nameOf(place->die)),
                      held.isEmpty() ? QString() : filled(Text::tr("You hold: %1."), withCommas(held))});
}

/// The space that a refusal is about, which is the event's own unless the refusal names another.
Space spaceIn(const Refusal& refusal, const Event& event)
{
    return refusal.space.value_or(std::visit(
        Overloaded{[](const Place& place) { return place.space; }, [](const Use& use) { return use.room; },
                   [](const Skip& skip) { return skip.space; },
                   [](const Scrap& scrap) { return scrap.space; }, [](const auto&) { return Space{}; }},
        event));
}

QString badSpawn(const Rules& rules, const State& state)
{
    constexpr int mostListed = 4;
    QStringList choices;
    for (const Event& legal : rules.legalEvents(state)) {
        if (std::holds_alternative<Spawn>(legal)) {
            choices << filled(Text::tr("“%1”"), labelOf(rules, state, legal));
        }
    }
    const bool listed = !choices.isEmpty() && choices.size() <= mostListed;
    return paragraph({Text::tr("Ships cannot spawn like that. Purple ones go first, each to an empty column, "
                               "or else to the one whose highest ship is farthest down."),
                      listed ? filled(Text::tr("Possible here: %1."), withCommas(choices)) : QString()});
}

} // namespace

QString explain(const Refusal& refusal, const Rules& rules, const State& state, const Event& event)
{
    const Space where = spaceIn(refusal, event);
    const std::string space = spell(where);
    const int needed = refusal.needed;
    const int available = refusal.available;
    switch (refusal.fault) {
    case Fault::GameOver: return Text::tr("The game is over. Undo to go back into it.");
    case Fault::WrongPhase: return whyNotNow(rules, state, event);
    case Fault::WrongDiceCount: return wrongDiceCount(rules, state, event);
    case Fault::MissingSix:
        return Text::tr("In Washington, one white die of a round's first roll is set to 6, so the roll must "
                        "have a white 6.");
    case Fault::AbilityAbsent:
    case Fault::AbilitySpent:
    case Fault::AbilityNotNow:
    case Fault::AbilityNotSo: return aboutAbility(refusal, rules, event);
    case Fault::WrongToken:
        return Text::tr("That token cannot come up now: it is already out, or not in this game.");
    case Fault::DieNotInHand: return dieNotInHand(state, event);
    case Fault::NothingToCopy: return Text::tr("No die in the base that may be copied shows that value.");
    case Fault::NoDieInRoom: return filled(Text::tr("There is no die to resolve on %1."), space);
    case Fault::NoWorker: return filled(Text::tr("There is no grey or white die on %1."), space);
    case Fault::NoRobotThere: return filled(Text::tr("There is no robot on %1."), space);
    case Fault::NoDigDie: return Text::tr("There is no dig die ahead of the excavator.");
    case Fault::ColumnUsed:
        return filled(Text::tr("Column %1 already has its die, on %2. Each column takes only one."),
                      spell(columnOf(where)), space);
    case Fault::ExcavatorSpace:
        return filled(Text::tr("The excavator stands on %1. A die goes behind it, or ahead of it to dig."),
                      spell(state.excavator));
    case Fault::SecondDig:
        return filled(
            Text::tr("Only one die a round may go ahead of the excavator, and this round's went on %1."),
            space);
    case Fault::DigTooFar:
        return filled(
            Text::tr("That is %n spaces ahead of the excavator, and a %1 reaches only %1.", nullptr, needed),
            available);
    case Fault::NoEffect:
        return rules.board().guns().contains(where)
                   ? Text::tr("A gun only slows ships as its die is placed. It has nothing to resolve.")
                   : Text::tr("A tunnel has no effect to resolve.");
    case Fault::WrongEffect: return Text::tr("That choice does not fit what this room does.");
    case Fault::NotExcavated:
        return filled(Text::tr("%1 is not excavated yet: the excavator is only on %2."), space,
                      spell(state.excavator));
    case Fault::RoomIncomplete:
        return filled(Text::tr("This room needs a die on each of its %1 spaces, and %2 is empty."), needed,
                      space);
    case Fault::RobotExhausted:
        return filled(Text::tr("The robot on %1 is exhausted until the next round."), space);
    case Fault::NotEnoughEnergy:
        return filled(Text::tr("That costs %1 energy, and you have %2."), needed, available);
    case Fault::NotRobotRoom: return Text::tr("Only a robot room builds robots.");
    case Fault::RobotValueZero: return Text::tr("This room's value is 0, which builds no robot.");
    case Fault::NoRobotDie:
        return Text::tr("You may have only %n robots. Scrap one first, which is free.", nullptr, available);
    case Fault::RobotInCommandRoom: return Text::tr("A robot cannot stand in a command room.");
    case Fault::SpaceOccupied:
        return filled(state.base.robots().contains(where)
                          ? Text::tr("A robot stands on %1. Scrap it to free the space.")
                          : Text::tr("There is already a die on %1."),
                      space);
    case Fault::BadSpawn: return badSpawn(rules, state);
    case Fault::FixOffTrack:
        return filled(Text::tr("That is off the track, which runs from %1 to %2."), needed, available);
    case Fault::FixLacksPiece:
        return Text::tr("This game has no such piece left. Take one off the board first.");
    case Fault::FixBadPlace:
        return Text::tr("There is nothing to move there, or the piece cannot stand there.");
    }
    return {};
}

} // namespace skylog::wording
