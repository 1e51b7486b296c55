#include "core/wording/rule_texts.h"

#include "core/wording/text.h"

namespace skylog::wording {
namespace {

QString normalCityText(Ability city)
{
    switch (city) {
    case Ability::Roswell: return Text::tr("No special ability.");
    case Ability::NewYork: return Text::tr("You may have only one robot. Its room is worth 1 more.");
    case Ability::Washington:
        return Text::tr("For each round's first roll, set one white die to 6 and roll only the others.");
    case Ability::Montreal:
        return Text::tr("You may resolve several rooms of one type together, adding up their values. Both "
                        "effects of a two-effect room can join in.");
    case Ability::Rio:
        return Text::tr("As the rooms phase begins, you may send the lowest ship to the mothership. In a "
                        "tie, you choose.");
    case Ability::Havana:
        return Text::tr("Instead of using a die, you may swap it for an exhausted robot of the same value. "
                        "Every robot works only once.");
    case Ability::MexicoCity:
        return Text::tr("A dig of up to 4 spaces is free, and happens as soon as you place the die. The die "
                        "stays under the excavator until the rooms phase.");
    case Ability::Paris: return Text::tr("Whenever you build a robot, you may raise a placed die by 1.");
    case Ability::Johannesburg: return Text::tr("The dig die may share a column with another die.");
    case Ability::London:
        return Text::tr("Fighters may also shoot down one ship on an explosion 1 higher than their value.");
    case Ability::Moscow: return Text::tr("Command rooms are worth 1 more.");
    case Ability::Cairo:
        return Text::tr(
            "As the rooms phase begins, you may transfer a die from a gun to a room in the same column.");
    case Ability::Seoul: return Text::tr("A robot showing 1 or 2 keeps its value when used.");
    case Ability::Tokyo:
        return Text::tr("You may have only one robot, but it is ready as soon as it is built.");
    case Ability::Sydney:
        return Text::tr(
            "Once in each rooms phase, you may transfer a die showing 3 or less to a research room.");
    case Ability::Beijing:
        return Text::tr("One grey die is never rolled. As you place it, it copies a grey die that is already "
                        "in the base.");
    case Ability::Singapore: return Text::tr("Before a round's first roll, you may transfer each robot.");
    default: return {};
    }
}

QString damagedCityText(Ability city)
{
    switch (city) {
    case Ability::Roswell:
        return Text::tr(
            "The first damage of the game moves research up one space, whatever that space costs.");
    case Ability::NewYork: return Text::tr("A room is worth 1 more for each robot in it.");
    case Ability::Washington:
        return Text::tr("Straight after each round's first roll, you may set one die to 6.");
    case Ability::Montreal:
        return Text::tr("You may resolve several rooms of one type together, adding up their values and 1 "
                        "more. Both effects of a two-effect room can join in.");
    case Ability::Rio:
        return Text::tr("As the rooms phase begins, you may send the lowest ship that is not on an explosion "
                        "to the mothership. In a tie, you choose.");
    case Ability::Havana:
        return Text::tr("Instead of using a die, you may swap it for an exhausted robot showing 1 more. "
                        "Every robot works only once.");
    case Ability::MexicoCity:
        return Text::tr("A dig of up to 5 spaces is free, and happens as soon as you place the die. The die "
                        "stays under the excavator until the rooms phase.");
    case Ability::Paris:
        return Text::tr("Whenever you build a robot, you may raise a placed die or the other robot by 1.");
    case Ability::Johannesburg:
        return Text::tr(
            "The dig die may share a column with another die, and the excavator goes 1 space past it.");
    case Ability::London:
        return Text::tr(
            "Fighters may also shoot down one ship on an explosion up to 3 higher than their value.");
    case Ability::Moscow: return Text::tr("Command rooms are worth 2 more.");
    case Ability::Cairo:
        return Text::tr("Once in each rooms phase, at any moment, you may transfer any die to another room "
                        "or a gun in its column, but not to a tunnel.");
    case Ability::Seoul: return Text::tr("A robot showing 3 or less keeps its value when used.");
    case Ability::Tokyo: return Text::tr("Robots are ready as soon as they are built.");
    case Ability::Sydney:
        return Text::tr("Once in each rooms phase, you may transfer any die to a research room.");
    case Ability::Beijing:
        return Text::tr("One grey die is never rolled. As you place it, it copies any grey or white die that "
                        "is already in the base.");
    case Ability::Singapore: return Text::tr("You may transfer a ready robot at any moment.");
    default: return {};
    }
}

QString normalCharacterText(Ability character)
{
    switch (character) {
    case Ability::Moss:
        return Text::tr("Once a game, raise two dice by 1 each, in your hand or in the base.");
    case Ability::Harper: return Text::tr("Once a game, shoot down one ship that is on any explosion.");
    case Ability::Legrand: return Text::tr("Once a game, move research up one space that costs 3 or less.");
    case Ability::Ortego: return Text::tr("Once a game, raise a robot by 1, or make a robot ready.");
    case Ability::Aumann: return Text::tr("Once a game, set a die in your hand to any value.");
    case Ability::Almasi:
        return Text::tr("Once a game, in the rooms phase, transfer a die to another space of the same type.");
    case Ability::Ruzicka:
        return Text::tr("Once a game, pick a type of room. It is worth 1 more for this rooms phase.");
    case Ability::Bernstein:
        return Text::tr("Once a game, in the rooms phase, gain 1 energy. You may also dig 2 spaces for free, "
                        "if the excavator does no other digging this round.");
    case Ability::Wang:
        return Text::tr("Once a game, take a die that has just flown fighters, set it to the number of ships "
                        "shot down (at least 1), and transfer it to a research room.");
    case Ability::Izox: return Text::tr("Once a game, keep one waiting ship from spawning this round.");
    case Ability::Jang:
        return Text::tr(
            "Once a game, move a ship one space up or down, to a free space. It triggers nothing.");
    case Ability::Bell: return Text::tr("Once a game, build a ready robot showing 3.");
    default: return {};
    }
}

QString promotedCharacterText(Ability character)
{
    switch (character) {
    case Ability::Moss:
        return Text::tr("Once a game, share out up to 3 pips among your dice, in your hand or in the base.");
    case Ability::Harper: return Text::tr("Once a game, shoot down one ship on any space of the sky.");
    case Ability::Legrand:
        return Text::tr("Once a game, move research up over spaces that cost 6 or less in all.");
    case Ability::Ortego:
        return Text::tr("Once a game, raise one robot by 2, raise both by 1, or make both ready.");
    case Ability::Aumann: return Text::tr("Once a game, set up to three dice in your hand to any values.");
    case Ability::Almasi:
        return Text::tr(
            "Once a game, in the rooms phase, transfer up to two dice to any free excavated spaces.");
    case Ability::Ruzicka: return Text::tr("Once a game, make every room worth 1 more for this rooms phase.");
    case Ability::Bernstein:
        return Text::tr("Once a game, in the rooms phase, gain 2 energy. You may also dig 4 spaces for free, "
                        "if the excavator does no other digging this round.");
    case Ability::Wang:
        return Text::tr("Once a game, before fighters fire, give them +3. Then set their die to the number "
                        "of ships shot down (at least 1), and transfer it to a research room.");
    case Ability::Izox:
        return Text::tr("Once a game, take a ship off a drop point. It comes back to wait when the "
                        "mothership is 2 rows lower.");
    case Ability::Jang:
        return Text::tr("Once a game, move one or two ships one space the same way: up, down or sideways. "
                        "They trigger nothing.");
    case Ability::Bell: return Text::tr("Once a game, build a ready robot showing 4.");
    default: return {};
    }
}

QString scenarioText(Ability scenario)
{
    switch (scenario) {
    case Ability::Reinforcements:
        return Text::tr("For six rounds you play without one grey die, and start each round by turning up a "
                        "token. Once your four dice are placed, the ships in the column that has no die drop "
                        "by the token's number, and trigger their spaces.");
    case Ability::Satellites:
        return Text::tr("Each column has a satellite, as many rows above the city as its token shows. A ship "
                        "that drops onto or through one destroys it and sets research back 1; the space "
                        "under it does nothing. Skip the bottom sky row's research space.");
    case Ability::Evacuation:
        return Text::tr("One token starts on the city, and another joins it whenever the mothership reaches "
                        "row 1, 3, 5, 7 or 9. A die placed on a gun removes the token of its own value. When "
                        "the city is hit, each token there is discarded for 1 more damage.");
    case Ability::BattleForTheSky:
        return Text::tr("The orange ship and one white ship start the game waiting on the mothership. The "
                        "orange ship counts as purple.");
    case Ability::DangerousResearch:
        return Text::tr(
            "Moving research more than one space at once costs 1 damage. You may always stop short.");
    case Ability::ReactorLeak:
        return Text::tr("After a round in which energy went up, a token goes on the damage track, starting "
                        "from its far end. After any other round, the latest token comes off. You lose if "
                        "the damage marker meets a token.");
    case Ability::RepairingTheBase:
        return Text::tr(
            "You start with 4 damage and tokens 3 to 6. A die on an excavated tunnel may leave a token "
            "there, no higher than itself, to repair 1 damage. Each tunnel takes only one token.");
    case Ability::CommandShip:
        return Text::tr("The orange ship replaces a random purple one, and spawns first. After the "
                        "mothership's action, the action of the orange ship's row applies too; if there is "
                        "none, or the skull, it drops 2 and triggers nothing. On a drop point it is idle.");
    case Ability::Contamination:
        return Text::tr("The space under each round's first die takes a token and is contaminated. When all "
                        "six are out, the lowest face-up token moves, and turns face down. Placing a die on "
                        "a contaminated space costs 1 damage.");
    case Ability::Storm:
        return Text::tr(
            "In each column, a token covers the explosion with the lowest number, making it blank. A ship "
            "that leaves or passes it sends the token to the mothership. When a ship is shot down, its "
            "column's token, or one from the mothership, covers that explosion.");
    case Ability::KamikazeShips:
        return Text::tr("The orange ship replaces a random purple one, and does 2 damage when it hits the "
                        "city. It spawns first, by taking the place of the lowest purple ship in the sky, "
                        "which then spawns as usual.");
    case Ability::Saboteur:
        return Text::tr(
            "After each dice phase, turn up a token: it names the sabotaged column. Dice there count 1 less, "
            "and cannot be raised or transferred. A gun there lets its ships drop 1 more, and a dig die with "
            "no pips to spare digs 1 less. With one token left, shuffle all five.");
    case Ability::FinalBattle:
        return Text::tr(
            "The satellite tile adds two rows and two research spaces at the top of the sky. The four white "
            "ships and the orange one start in its first row. The orange ship counts as white.");
    default: return {};
    }
}

} // namespace

QString ruleText(Ability ability, bool strong)
{
    if (ability == Ability::None) {
        return Text::tr("No special ability.");
    }
    switch (infoOf(ability).kind) {
    case AbilityKind::Room:
        return Text::tr("Share out the room's value among your other dice in the base, raising none above 6. "
                        "No ships move. Robots and the dig die cannot be raised.");
    case AbilityKind::City: return strong ? damagedCityText(ability) : normalCityText(ability);
    case AbilityKind::Character:
        return strong ? promotedCharacterText(ability) : normalCharacterText(ability);
    case AbilityKind::Scenario: return scenarioText(ability);
    }
    return {};
}

QString ruleText(HouseRule rule)
{
    switch (rule) {
    case HouseRule::RobotDieValue:
        return Text::tr(
            "A new robot shows the sum of the dice in the robot room, with no modifier or bonus.");
    case HouseRule::SweepDropPoints:
        return Text::tr(
            "When the mothership moves, ships on its drop points go back to wait instead of moving with it.");
    }
    return {};
}

QString ruleText(Rolls rolls)
{
    switch (rolls) {
    case Rolls::Logged: return Text::tr("You roll real dice, and enter each roll and each placement.");
    case Rolls::Unlogged: return Text::tr("You roll real dice, and enter only what you place, and where.");
    case Rolls::ByApp: return Text::tr("Skylog rolls the dice, so you need no board at all.");
    }
    return {};
}

} // namespace skylog::wording
