#include "core/campaign/difficulty.h"

#include <algorithm>
#include <array>
#include <set>

namespace skylog {
namespace {

constexpr int skySlots = 4;

/// Everything but the four sky tiles that makes a difficulty.
struct Recipe {
    Ability scenario = Ability::None;
    bool damaged = false;
    int normal = 0;
    int promoted = 0;
    int halves = 0;
};

/// The opened components, and the difficulties that they can make.
class OpenedBox {
public:
    OpenedBox(const Catalogue& catalogue, const Spoilers& spoilers) : catalogue_(spoilers.opened(catalogue))
    {
        std::vector<Ability> scenarios{Ability::None};
        for (const AbilityInfo& info : allAbilities()) {
            if (info.kind == AbilityKind::Scenario && spoilers.shows(info.ability)) {
                scenarios.push_back(info.ability);
            } else if (info.kind == AbilityKind::Character && spoilers.shows(info.ability)) {
                characters_.push_back(info.ability);
            }
        }
        for (const Ability scenario : scenarios) {
            addRecipes(scenario, spoilers.shows(Mechanic::Promotion));
        }
        halvesBelow_.back() = {0};
        for (int slot = skySlots; slot >= 1; --slot) {
            for (const SkyTile* tile : tilesFor(slot)) {
                for (const int below : halvesBelow(slot)) {
                    halvesBelow_.at(static_cast<std::size_t>(slot - 1)).insert(below + (2 * tile->stars));
                }
            }
        }
    }

    std::vector<Stars> difficulties() const
    {
        std::set<Stars> found;
        for (const Recipe& recipe : recipes_) {
            for (const int sky : halvesBelow(0)) {
                found.insert(Stars{recipe.halves + sky});
            }
        }
        return {found.begin(), found.end()};
    }

    std::optional<Setup> draw(Stars difficulty, Random& random) const
    {
        std::vector<Recipe> fitting = recipes_;
        std::erase_if(fitting, [&](const Recipe& recipe) {
            return !halvesBelow(0).contains(difficulty.halves - recipe.halves);
        });
        if (fitting.empty() || catalogue_.cities.empty()) {
            return {};
        }
        const Recipe& recipe = random.pick(fitting);
        std::optional<Setup> setup = catalogue_.setupFor(random.pick(catalogue_.cities).id);
        if (setup) {
            std::vector<Ability> characters = characters_;
            random.shuffle(characters);
            setup->sky = drawSky(difficulty.halves - recipe.halves, random);
            follow(recipe, characters, *setup);
        }
        return setup;
    }

private:
    void addRecipes(Ability scenario, bool withPromotion)
    {
        const int most = std::min(maxTeamSize, static_cast<int>(characters_.size()));
        for (const bool damaged : {false, true}) {
            for (int size = 0; size <= most; ++size) {
                for (int promoted = 0; promoted <= (withPromotion ? size : 0); ++promoted) {
                    Recipe recipe{scenario, damaged, size - promoted, promoted};
                    Setup skyless;
                    follow(recipe, characters_, skyless);
                    recipe.halves = difficultyOf(skyless).halves;
                    recipes_.push_back(recipe);
                }
            }
        }
    }

    void follow(const Recipe& recipe, const std::vector<Ability>& characters, Setup& setup) const
    {
        setup.damaged = recipe.damaged;
        for (int index = 0; index < recipe.normal + recipe.promoted; ++index) {
            setup.team.push_back({characters[static_cast<std::size_t>(index)], index >= recipe.normal});
        }
        catalogue_.setScenario(setup, recipe.scenario);
    }

    std::vector<SkyTile> drawSky(int halves, Random& random) const
    {
        std::vector<SkyTile> sky;
        for (int slot = 1; slot <= skySlots; ++slot) {
            std::vector<const SkyTile*> fitting = tilesFor(slot);
            std::erase_if(fitting, [&](const SkyTile* tile) {
                return !halvesBelow(slot).contains(halves - (2 * tile->stars));
            });
            sky.push_back(*random.pick(fitting));
            halves -= 2 * sky.back().stars;
        }
        return sky;
    }

    std::vector<const SkyTile*> tilesFor(int slot) const
    {
        std::vector<const SkyTile*> tiles;
        for (const SkyTile& tile : catalogue_.sky) {
            if (tile.slot == slot) {
                tiles.push_back(&tile);
            }
        }
        return tiles;
    }

    /// What the tiles under a slot can add up to.
    const std::set<int>& halvesBelow(int slot) const
    {
        return halvesBelow_.at(static_cast<std::size_t>(slot));
    }

    Catalogue catalogue_;
    std::vector<Ability> characters_;
    std::vector<Recipe> recipes_;
    std::array<std::set<int>, skySlots + 1> halvesBelow_;
};

} // namespace

Stars difficultyOf(const Setup& setup)
{
    int halves = (setup.scenario == Ability::None ? 0 : 2) - (setup.damaged ? 1 : 0);
    for (const SkyTile& tile : setup.sky) {
        halves += 2 * tile.stars;
    }
    for (const TeamMember& member : setup.team) {
        halves -= member.promoted ? 2 : 1;
    }
    return {halves};
}

std::vector<Stars> possibleDifficulties(const Catalogue& catalogue, const Spoilers& spoilers)
{
    return OpenedBox{catalogue, spoilers}.difficulties();
}

std::optional<Setup> drawSurprise(Stars difficulty, const Catalogue& catalogue, const Spoilers& spoilers,
                                  Random& random)
{
    return OpenedBox{catalogue, spoilers}.draw(difficulty, random);
}

} // namespace skylog
