#include "core/chronicle/parts.h"
#include "core/wording/names.h"

#include <algorithm>
#include <numeric>

namespace skylog::chronicle {
namespace {

// In each of these sentences, %1 is the character.

int stepsOf(const Deed& deed)
{
    return static_cast<int>(deed.steps.size());
}

int amountOf(const Deed& deed)
{
    return std::accumulate(deed.steps.begin(), deed.steps.end(), 0,
                           [](int sum, const Act& step) { return sum + step.number; });
}

QStringList raisedWorkers(const Deed& deed)
{
    const int pips = amountOf(deed);
    return {Tale::tr("%1 gets more out of the crew than they knew they had: the dice gain %n pips.", nullptr,
                     pips),
            Tale::tr("%1 spurs the crew on, which is worth %n more pips on the dice.", nullptr, pips),
            Tale::tr("%1 adds %n pips to the dice, just when they are needed.", nullptr, pips)};
}

QStringList shotAShip(const Rules& rules, const Deed& deed)
{
    const auto* cell = std::get_if<Cell>(&deed.steps.front().target);
    const int rows = rules.board().lowestRow() + 1 - (cell == nullptr ? 0 : cell->row);
    return {
        Tale::tr("%1 shoots down a ship %n rows above the city.", nullptr, rows),
        Tale::tr("%1 needs a single shot for a ship that is %n rows from the rooftops.", nullptr, rows),
        Tale::tr("%1 takes aim, and a ship bursts into flames %n rows above the streets.", nullptr, rows)};
}

QStringList advancedResearch(const Deed& deed)
{
    const int spaces = deed.sum.research.up;
    return {Tale::tr("%1 has a flash of insight, and the research moves %n spaces with no laboratory at all.",
                     nullptr, spaces),
            Tale::tr("%1 spots what everyone has missed, and gains %n spaces of research.", nullptr, spaces),
            Tale::tr("%1 works through the night, and by morning the research is %n spaces further on.",
                     nullptr, spaces)};
}

QStringList tunedRobots(const Deed& deed)
{
    if (deed.steps.front().verb == Verb::Ready) {
        return {Tale::tr("%1 gets %n exhausted robots back to work.", nullptr, stepsOf(deed)),
                Tale::tr("%1 coaxes one more shift out of %n robots.", nullptr, stepsOf(deed))};
    }
    return {
        Tale::tr("%1 tinkers with the robots, and adds %n pips to their strength.", nullptr, amountOf(deed)),
        Tale::tr("%1 opens the toolbox, and the robots come out %n pips better.", nullptr, amountOf(deed))};
}

QStringList setDice(const Deed& deed)
{
    if (stepsOf(deed) == 1 && deed.dice.size() == 1) {
        const int from = deed.dice.front().before.pips;
        const int to = deed.dice.front().after.pips;
        const QString name = QStringLiteral("%1");
        return {
            filled(Tale::tr("%1 leaves nothing to chance, and turns a die from %2 to %3."), name, from, to),
            filled(Tale::tr("%1 overrules the roll: a die that showed %2 now shows %3."), name, from, to)};
    }
    return {
        Tale::tr("%1 leaves nothing to chance, and sets %n dice to just what is needed.", nullptr,
                 stepsOf(deed)),
        Tale::tr("%1 rewrites the day’s orders, and picks the value of %n dice.", nullptr, stepsOf(deed))};
}

QStringList movedWorkers(const Deed& deed)
{
    return {Tale::tr("%1 moves %n dice to where the need is greater.", nullptr, stepsOf(deed)),
            Tale::tr("%1 reshuffles the crew at the last moment, and %n dice change places.", nullptr,
                     stepsOf(deed))};
}

QStringList strengthenedRooms(const Deed& deed)
{
    if (deed.roomsStrengthened == 0) {
        return {Tale::tr("%1 tunes the machines, but no room makes use of it.")};
    }
    return {
        Tale::tr("%1 tunes the machines, and %n rooms work better than they were built to.", nullptr,
                 deed.roomsStrengthened),
        Tale::tr("%1 pushes the equipment past its limits in %n rooms.", nullptr, deed.roomsStrengthened)};
}

QStringList foundEnergy(const Deed& deed)
{
    if (const int spaces = deed.sum.excavator.up; spaces > 0) {
        return {Tale::tr("%1 finds spare power, and drives the excavator %n spaces for nothing.", nullptr,
                         spaces),
                Tale::tr("%1 takes the controls of the excavator, and clears %n spaces of rock.", nullptr,
                         spaces)};
    }
    if (deed.sum.energy.up == 0) {
        return {Tale::tr("%1 finds spare power, but the batteries are full already.")};
    }
    return {Tale::tr("%1 scrapes together %n energy that nobody knew of.", nullptr, deed.sum.energy.up),
            Tale::tr("%1 rewires half the base to gain %n energy.", nullptr, deed.sum.energy.up)};
}

QStringList ledThePilots(const Deed& deed)
{
    if (deed.dice.empty()) {
        return {Tale::tr("%1 takes command of the fighters, and adds 3 to their next sortie.")};
    }
    const int pips = deed.dice.back().after.pips;
    return {Tale::tr("%1 takes the wreckage from the dogfight straight to the laboratory, as a die worth %n.",
                     nullptr, pips),
            Tale::tr("%1 lands, and hands the scientists what the fighters have learned: a die worth %n.",
                     nullptr, pips)};
}

QStringList heldAShip(const Deed& deed)
{
    if (std::holds_alternative<Cell>(deed.steps.front().target)) {
        return {Tale::tr("%1 sends one of the ships astray, and for a while it is out of the fight."),
                Tale::tr("%1 gives a false order, and a ship leaves its post beneath the mothership.")};
    }
    return {Tale::tr("%1 jams the aliens’ signals, and one ship fails to launch."),
            Tale::tr("%1 keeps a ship in the mothership’s hangar for a round.")};
}

QStringList movedShips(const Deed& deed)
{
    return {Tale::tr("%1 knocks %n ships off their course.", nullptr, stepsOf(deed)),
            Tale::tr("%1 lures %n ships a space out of line.", nullptr, stepsOf(deed))};
}

QStringList builtARobot()
{
    return {Tale::tr("%1 puts a robot together from scrap, and it goes to work at once."),
            Tale::tr("%1 wheels out a home-made robot, ready for duty.")};
}

QStringList waysOfTelling(const Rules& rules, const Deed& deed)
{
    switch (deed.steps.empty() ? Ability::None : deed.character) {
    case Ability::Moss: return raisedWorkers(deed);
    case Ability::Harper: return shotAShip(rules, deed);
    case Ability::Legrand: return advancedResearch(deed);
    case Ability::Ortego: return tunedRobots(deed);
    case Ability::Aumann: return setDice(deed);
    case Ability::Almasi: return movedWorkers(deed);
    case Ability::Ruzicka: return strengthenedRooms(deed);
    case Ability::Bernstein: return foundEnergy(deed);
    case Ability::Wang: return ledThePilots(deed);
    case Ability::Izox: return heldAShip(deed);
    case Ability::Jang: return movedShips(deed);
    case Ability::Bell: return builtARobot();
    default: return {Tale::tr("%1 steps in."), Tale::tr("%1 lends the crew a hand.")};
    }
}

} // namespace

QString deedSentence(const Rules& rules, const Deed& deed, Narrator& narrator)
{
    const QByteArray topic = QByteArray::fromStdString(std::string(infoOf(deed.character).id));
    return filled(narrator.tell(topic, waysOfTelling(rules, deed)), wording::nameOf(deed.character));
}

} // namespace skylog::chronicle
