#include "core/rules/ability.h"

#include "core/rules/position/geometry.h"

#include <array>
#include <utility>

namespace skylog {
namespace {

constexpr auto abilityTable = std::to_array<AbilityInfo>({
    {Ability::Command, "command", AbilityKind::Room, 2},
    {Ability::Roswell, "roswell", AbilityKind::City, 0},
    {Ability::NewYork, "new-york", AbilityKind::City, 0},
    {Ability::Washington, "washington", AbilityKind::City, 0},
    {Ability::Montreal, "montreal", AbilityKind::City, 1},
    {Ability::Rio, "rio", AbilityKind::City, 1},
    {Ability::Havana, "havana", AbilityKind::City, 1},
    {Ability::MexicoCity, "mexico-city", AbilityKind::City, 1},
    {Ability::Paris, "paris", AbilityKind::City, 2},
    {Ability::Johannesburg, "johannesburg", AbilityKind::City, 2},
    {Ability::London, "london", AbilityKind::City, 2},
    {Ability::Moscow, "moscow", AbilityKind::City, 2},
    {Ability::Cairo, "cairo", AbilityKind::City, 2},
    {Ability::Seoul, "seoul", AbilityKind::City, 3},
    {Ability::Tokyo, "tokyo", AbilityKind::City, 3},
    {Ability::Sydney, "sydney", AbilityKind::City, 3},
    {Ability::Beijing, "beijing", AbilityKind::City, 3},
    {Ability::Singapore, "singapore", AbilityKind::City, 3},
    {Ability::Moss, "moss", AbilityKind::Character, 1},
    {Ability::Harper, "harper", AbilityKind::Character, 1},
    {Ability::Legrand, "legrand", AbilityKind::Character, 1},
    {Ability::Ortego, "ortego", AbilityKind::Character, 1},
    {Ability::Aumann, "aumann", AbilityKind::Character, 2},
    {Ability::Almasi, "almasi", AbilityKind::Character, 2},
    {Ability::Ruzicka, "ruzicka", AbilityKind::Character, 2},
    {Ability::Bernstein, "bernstein", AbilityKind::Character, 2},
    {Ability::Wang, "wang", AbilityKind::Character, 3},
    {Ability::Izox, "izox", AbilityKind::Character, 3},
    {Ability::Jang, "jang", AbilityKind::Character, 3},
    {Ability::Bell, "bell", AbilityKind::Character, 3},
    {Ability::Reinforcements, "reinforcements", AbilityKind::Scenario, 1},
    {Ability::Satellites, "satellites", AbilityKind::Scenario, 1},
    {Ability::Evacuation, "evacuation", AbilityKind::Scenario, 1},
    {Ability::BattleForTheSky, "battle-for-the-sky", AbilityKind::Scenario, 1},
    {Ability::DangerousResearch, "dangerous-research", AbilityKind::Scenario, 2},
    {Ability::ReactorLeak, "reactor-leak", AbilityKind::Scenario, 2},
    {Ability::RepairingTheBase, "repairing-the-base", AbilityKind::Scenario, 2},
    {Ability::CommandShip, "command-ship", AbilityKind::Scenario, 2},
    {Ability::Contamination, "contamination", AbilityKind::Scenario, 3},
    {Ability::Storm, "storm", AbilityKind::Scenario, 3},
    {Ability::KamikazeShips, "kamikaze-ships", AbilityKind::Scenario, 3},
    {Ability::Saboteur, "saboteur", AbilityKind::Scenario, 3},
    {Ability::FinalBattle, "final-battle", AbilityKind::Scenario, 4},
});
static_assert(abilityTable.size() == indexOf(Ability::FinalBattle));

constexpr auto otherSpellings = std::to_array<std::pair<std::string_view, Ability>>({
    {"ortega", Ability::Ortego},
    {"růžička", Ability::Ruzicka},
    {"rŮŽiČka", Ability::Ruzicka}, // Capitals, of which only the ASCII ones were lowered.
    {"lin", Ability::Wang},
    {"iz'ox", Ability::Izox},
    {"iz’ox", Ability::Izox},
    {"iz-ox", Ability::Izox},
    {"chanwook", Ability::Jang},
    {"kamikaze", Ability::KamikazeShips},
    {"the-final-battle", Ability::FinalBattle},
});

} // namespace

std::span<const AbilityInfo> allAbilities()
{
    return abilityTable;
}

const AbilityInfo& infoOf(Ability ability)
{
    return abilityTable.at(indexOf(ability) - 1);
}

std::optional<Ability> abilityById(std::string_view id)
{
    for (const AbilityInfo& info : abilityTable) {
        if (info.id == id) {
            return info.ability;
        }
    }
    for (const auto& [spelling, ability] : otherSpellings) {
        if (spelling == id) {
            return ability;
        }
    }
    return std::nullopt;
}

} // namespace skylog
