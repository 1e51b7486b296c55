#include "core/coach/players/named_players.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

/// A good player but for one habit.
constexpr Style marredBy(Quirk quirk, float share)
{
    return {.insight = 0.8F, .lookAhead = 4, .noise = 0.1F, .quirk = quirk, .quirkShare = share};
}

constexpr std::array everyNamedPlayer{
    NamedPlayer{"beginner", {.noise = 0.15F}},
    NamedPlayer{"casual", {.insight = 0.15F, .lookAhead = 2, .noise = 0.15F}},
    NamedPlayer{"regular", {.insight = 0.5F, .lookAhead = 2, .noise = 0.15F}},
    NamedPlayer{"expert", {.thumb = 0.3F, .insight = 1, .lookAhead = 3, .noise = 0.1F}},
    NamedPlayer{"one-die", {.insight = 0.3F}},
    NamedPlayer{"one-round", {.lookAhead = 16}},
    NamedPlayer{"distracted", {.insight = 0.8F, .lookAhead = 2, .oversight = 0.6F}},
    NamedPlayer{"digs-late", marredBy(Quirk::DigsLate, 0.65F)},
    NamedPlayer{"wastes-research", marredBy(Quirk::WastesResearch, 1)},
    NamedPlayer{"starves-energy", marredBy(Quirk::StarvesEnergy, 0.6F)},
    NamedPlayer{"hoards-energy", marredBy(Quirk::HoardsEnergy, 1)},
    NamedPlayer{"hits-icons", marredBy(Quirk::HitsIcons, 0.5F)},
    NamedPlayer{"ignores-ships", marredBy(Quirk::IgnoresShips, 0.9F)},
    NamedPlayer{"leaves-rooms", marredBy(Quirk::LeavesRooms, 0.5F)},
    NamedPlayer{"forgets-robots", marredBy(Quirk::ForgetsRobots, 1)},
    NamedPlayer{"saves-abilities", marredBy(Quirk::SavesAbilities, 1)},
    NamedPlayer{"rushes-research", marredBy(Quirk::RushesResearch, 1)},
};

} // namespace

std::span<const NamedPlayer> namedPlayers()
{
    return everyNamedPlayer;
}

std::optional<Style> styleNamed(std::string_view name)
{
    const auto players = namedPlayers();
    const auto found = std::ranges::find(players, name, &NamedPlayer::name);
    return found == players.end() ? std::nullopt : std::optional{found->style};
}

} // namespace skylog
