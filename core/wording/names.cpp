#include "core/wording/names.h"

#include "core/content/catalogue.h"
#include "core/wording/text.h"

#include <algorithm>

namespace skylog::wording {
namespace {

QString cityWith(Ability ability)
{
    const auto& cities = builtInCatalogue().cities;
    const auto city = std::ranges::find(cities, ability, &City::ability);
    return city == cities.end() ? QString() : nameOf(*city);
}

QString withDots(const QStringList& items)
{
    return items.join(QStringLiteral(" · "));
}

} // namespace

QString nameOf(Ability ability)
{
    switch (ability) {
    case Ability::None: return Text::tr("None", "ability or scenario");
    case Ability::Command: return nameOf(RoomType::Command);
    case Ability::Moss: return QStringLiteral("Jackson Moss");
    case Ability::Harper: return QStringLiteral("Clinton Harper");
    case Ability::Legrand: return QStringLiteral("Samantha Legrand");
    case Ability::Ortego: return QStringLiteral("Lucía Ortego");
    case Ability::Aumann: return QStringLiteral("Shanti Aumann");
    case Ability::Almasi: return QStringLiteral("Karima Almasi");
    case Ability::Ruzicka: return QStringLiteral("Jaroslav Růžička");
    case Ability::Bernstein: return QStringLiteral("Pieter Bernstein");
    case Ability::Wang: return QStringLiteral("Wang Lin");
    case Ability::Izox: return QStringLiteral("Iz'ox");
    case Ability::Jang: return QStringLiteral("Jang Chanwook");
    case Ability::Bell: return QStringLiteral("Archie Bell");
    case Ability::Reinforcements: return Text::tr("Reinforcements");
    case Ability::Satellites: return Text::tr("Satellites");
    case Ability::Evacuation: return Text::tr("Evacuation");
    case Ability::BattleForTheSky: return Text::tr("Battle for the Sky");
    case Ability::DangerousResearch: return Text::tr("Dangerous Research");
    case Ability::ReactorLeak: return Text::tr("Reactor Leak");
    case Ability::RepairingTheBase: return Text::tr("Repairing the Base");
    case Ability::CommandShip: return Text::tr("Command Ship");
    case Ability::Contamination: return Text::tr("Contamination");
    case Ability::Storm: return Text::tr("Storm");
    case Ability::KamikazeShips: return Text::tr("Kamikaze Ships");
    case Ability::Saboteur: return Text::tr("Saboteur");
    case Ability::FinalBattle: return Text::tr("The Final Battle");
    default: return cityWith(ability);
    }
}

QString nameOf(TeamMember member)
{
    const QString name = nameOf(member.character);
    return member.promoted ? filled(Text::tr("%1 (promoted)"), name) : name;
}

QString nameOf(RoomType type)
{
    switch (type) {
    case RoomType::Energy: return Text::tr("Energy room");
    case RoomType::Research: return Text::tr("Research room");
    case RoomType::Fighter: return Text::tr("Fighter room");
    case RoomType::Robot: return Text::tr("Robot room");
    case RoomType::Command: return Text::tr("Command room");
    }
    return {};
}

QString nameOf(const RoomEffects& effects)
{
    QStringList names;
    for (const RoomType type : effects) {
        names << (names.isEmpty() ? nameOf(type) : uncapitalised(nameOf(type)));
    }
    return names.join(QStringLiteral(" + "));
}

QString nameOf(Die die)
{
    const int pips = die.pips;
    if (pips == 0) {
        return nameOf(die.colour);
    }
    switch (die.colour) {
    case DieColour::Grey: return filled(Text::tr("Grey %1"), pips);
    case DieColour::White: return filled(Text::tr("White %1"), pips);
    case DieColour::Unknown: return filled(Text::tr("Die %1"), pips);
    case DieColour::Copy: return filled(Text::tr("Copied %1"), pips);
    case DieColour::Robot: return filled(Text::tr("Robot %1"), pips);
    }
    return {};
}

QString nameOf(DieColour colour)
{
    switch (colour) {
    case DieColour::Grey: return Text::tr("Grey die");
    case DieColour::White: return Text::tr("White die");
    case DieColour::Unknown: return Text::tr("Die");
    case DieColour::Copy: return Text::tr("Copying die");
    case DieColour::Robot: return Text::tr("Robot");
    }
    return {};
}

QString nameOf(ShipColour colour)
{
    switch (colour) {
    case ShipColour::Purple: return Text::tr("Purple ship");
    case ShipColour::White: return Text::tr("White ship");
    case ShipColour::Orange: return Text::tr("Orange ship");
    }
    return {};
}

QString nameOf(Phase phase)
{
    switch (phase) {
    case Phase::Roll: return Text::tr("Roll", "the phase");
    case Phase::Dice: return Text::tr("Dice phase");
    case Phase::Rooms: return Text::tr("Rooms phase");
    case Phase::Spawn: return Text::tr("Mothership phase");
    case Phase::Choice: return Text::tr("Scenario");
    case Phase::Over: return Text::tr("Game over");
    }
    return {};
}

QString nameOf(Result result)
{
    switch (result) {
    case Result::None: return Text::tr("In progress");
    case Result::Won: return Text::tr("Won");
    case Result::LostDamage: return Text::tr("Lost to damage");
    case Result::LostMothership: return Text::tr("Lost to the mothership");
    }
    return {};
}

QString nameOf(HouseRule rule)
{
    switch (rule) {
    case HouseRule::RobotDieValue: return Text::tr("Robots take the die's value");
    case HouseRule::SweepDropPoints: return Text::tr("The mothership clears its drop points");
    }
    return {};
}

QString nameOf(Rolls rolls)
{
    switch (rolls) {
    case Rolls::Logged: return Text::tr("Log rolls and placements");
    case Rolls::Unlogged: return Text::tr("Log placements only");
    case Rolls::ByApp: return Text::tr("The app rolls");
    }
    return {};
}

QString nameOf(Track track)
{
    switch (track) {
    case Track::Energy: return Text::tr("Energy");
    case Track::Damage: return Text::tr("Damage");
    case Track::Research: return Text::tr("Research");
    case Track::Mothership: return Text::tr("Mothership");
    case Track::Round: return Text::tr("Round");
    }
    return {};
}

QString nameOf(TokenSpot spot)
{
    switch (spot) {
    case TokenSpot::Box: return Text::tr("Out of play");
    case TokenSpot::Pool: return Text::tr("Beside the board");
    case TokenSpot::Active: return Text::tr("Turned up for this round");
    case TokenSpot::Sky: return Text::tr("In the sky");
    case TokenSpot::Base: return Text::tr("In the base");
    case TokenSpot::City: return Text::tr("On the city");
    case TokenSpot::Mothership: return Text::tr("On the mothership");
    case TokenSpot::Track: return Text::tr("On the damage track");
    }
    return {};
}

QString nameOf(SkyMark mark)
{
    switch (mark.symbol) {
    case SkySymbol::None: return Text::tr("Blank space");
    case SkySymbol::ArrowLeft: return Text::tr("Left arrow");
    case SkySymbol::ArrowRight: return Text::tr("Right arrow");
    case SkySymbol::Mothership: return Text::tr("Mothership icon");
    case SkySymbol::Explosion: return filled(Text::tr("Explosion %1"), mark.number);
    case SkySymbol::RedExplosion: return filled(Text::tr("Red explosion %1"), mark.number);
    case SkySymbol::TeleportP: return Text::tr("Purple teleport");
    case SkySymbol::TeleportC: return Text::tr("Cyan teleport");
    case SkySymbol::Void: return Text::tr("Void");
    }
    return {};
}

QString nameOf(RowAction action)
{
    switch (action.kind) {
    case ActionKind::None: return Text::tr("No action");
    case ActionKind::White: return Text::tr("%n white ships", nullptr, action.amount);
    case ActionKind::Excavator: return filled(Text::tr("Excavator back %1"), action.amount);
    case ActionKind::Research: return filled(Text::tr("Research back %1"), action.amount);
    case ActionKind::Damage: return Text::tr("1 damage");
    case ActionKind::Skull: return Text::tr("Skull: the game is lost");
    case ActionKind::Descend: return filled(Text::tr("All ships down %1"), action.amount);
    }
    return {};
}

QString teamLine(const std::vector<TeamMember>& team)
{
    QStringList names;
    for (const TeamMember member : team) {
        names << nameOf(member);
    }
    return withCommas(names);
}

QString skyLine(const Setup& setup)
{
    QStringList ids;
    for (const SkyTile& tile : setup.sky) {
        ids << (tile.id == "satellite" ? Text::tr("satellite") : asText(tile.id));
    }
    return ids.join(QLatin1Char(' '));
}

QString setupLine(const Setup& setup)
{
    QStringList parts{nameOf(setup.city, setup.damaged), filled(Text::tr("threat %1"), setup.threat())};
    if (setup.scenario != Ability::None) {
        parts << nameOf(setup.scenario);
    }
    if (!setup.team.empty()) {
        parts << teamLine(setup.team);
    }
    if (!setup.house.empty()) {
        parts << Text::tr("%n house rules", nullptr, setup.house.size());
    }
    return withDots(parts);
}

QString roundLine(const State& state)
{
    const Phase phase = state.phase() == Phase::Roll ? Phase::Dice : state.phase();
    return withDots(
        {filled(Text::tr("Round %1"), state.round), state.isOver() ? nameOf(state.result) : nameOf(phase)});
}

QString tracksLine(const Rules& rules, const State& state)
{
    const auto reading = [](Track track, int value, int most) {
        return filled(QStringLiteral("%1 %2/%3"), nameOf(track), value, most);
    };
    return withDots({reading(Track::Energy, state.energy, rules.board().maxEnergy()),
                     reading(Track::Research, state.research, rules.board().researchTop()),
                     reading(Track::Damage, state.damage, rules.damageLimit(state))});
}

} // namespace skylog::wording
