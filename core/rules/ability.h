#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace skylog {

/// Everything that bends the main rules.
enum class Ability : std::uint8_t {
    None,
    Command, ///< Sharing out a command room's value.
    // Cities
    Roswell,
    NewYork,
    Washington,
    Montreal,
    Rio,
    Havana,
    MexicoCity,
    Paris,
    Johannesburg,
    London,
    Moscow,
    Cairo,
    Seoul,
    Tokyo,
    Sydney,
    Beijing,
    Singapore,
    // Characters
    Moss,
    Harper,
    Legrand,
    Ortego,
    Aumann,
    Almasi,
    Ruzicka,
    Bernstein,
    Wang,
    Izox,
    Jang,
    Bell,
    // Scenarios
    Reinforcements,
    Satellites,
    Evacuation,
    BattleForTheSky,
    DangerousResearch,
    ReactorLeak,
    RepairingTheBase,
    CommandShip,
    Contamination,
    Storm,
    KamikazeShips,
    Saboteur,
    FinalBattle,
};

enum class AbilityKind : std::uint8_t { Room, City, Character, Scenario };

struct AbilityInfo {
    Ability ability;
    std::string_view id; ///< As records spell it.
    AbilityKind kind;
    int chapter; ///< The chapter that reveals it; 0 is the base game.
};

/// All but `Ability::None`, in the order above.
std::span<const AbilityInfo> allAbilities();
/// `ability` must not be `Ability::None`.
const AbilityInfo& infoOf(Ability ability);
/// Takes a lower-case id, or another spelling that people use ("ortega").
std::optional<Ability> abilityById(std::string_view id);

} // namespace skylog
