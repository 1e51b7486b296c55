#include "core/campaign/spoilers.h"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace skylog {
namespace {

constexpr std::string_view spoilersVersion = "1";

std::uint64_t bitOf(Ability ability)
{
    static_assert(indexOf(Ability::FinalBattle) < 64);
    return std::uint64_t{1} << indexOf(ability);
}

} // namespace

Spoilers Spoilers::everything()
{
    Spoilers all;
    for (const AbilityInfo& info : allAbilities()) {
        all.reveal(info.ability);
    }
    return all;
}

Spoilers Spoilers::neededFor(const Setup& setup)
{
    Spoilers needed;
    needed.openChapter(std::max({setup.city.chapter, setup.top.chapter, setup.bottom.chapter}));
    needed.reveal(setup.city.ability);
    needed.reveal(setup.scenario);
    for (const SkyTile& tile : setup.sky) {
        needed.openChapter(tile.chapter);
    }
    for (const TeamMember& member : setup.team) {
        needed.reveal(member.character);
        needed.openChapter(member.promoted ? chapterOf(Mechanic::Promotion) : 0);
    }
    return needed;
}

std::string Spoilers::text() const
{
    std::string line = std::string{spoilersVersion} + " chapter " + std::to_string(chapter_);
    for (const AbilityInfo& info : allAbilities()) {
        if ((scenarios_ & bitOf(info.ability)) != 0) {
            line.append(" ").append(info.id);
        }
    }
    return line;
}

Spoilers Spoilers::fromText(std::string_view text)
{
    std::istringstream words{std::string{text}};
    std::string version;
    std::string keyword;
    int chapter = 0;
    Spoilers spoilers;
    if (!(words >> version >> keyword >> chapter) || version != spoilersVersion || keyword != "chapter") {
        return spoilers;
    }
    spoilers.openChapter(chapter);
    for (std::string id; words >> id;) {
        spoilers.reveal(abilityById(id).value_or(Ability::None));
    }
    return spoilers;
}

bool Spoilers::showsEverything() const
{
    return *this == everything();
}

bool Spoilers::shows(const City& city) const
{
    return showsChapter(city.chapter) && shows(city.ability);
}

bool Spoilers::shows(Ability ability) const
{
    if (ability != Ability::None && infoOf(ability).kind == AbilityKind::Scenario) {
        return (scenarios_ & bitOf(ability)) != 0;
    }
    return showsNameOf(ability);
}

bool Spoilers::showsNameOf(Ability ability) const
{
    return ability == Ability::None || showsChapter(infoOf(ability).chapter);
}

bool Spoilers::shows(RoomType type) const
{
    return type != RoomType::Command || shows(Ability::Command);
}

bool Spoilers::shows(SkySymbol symbol) const
{
    switch (symbol) {
    case SkySymbol::Void: return showsChapter(2);
    case SkySymbol::TeleportP:
    case SkySymbol::TeleportC: return showsChapter(3);
    case SkySymbol::RedExplosion: return showsChapter(finalChapter);
    default: return true;
    }
}

bool Spoilers::shows(ActionKind action) const
{
    return action != ActionKind::Descend || showsChapter(3);
}

bool Spoilers::shows(ShipColour colour) const
{
    return colour != ShipColour::Orange || showsChapter(1);
}

bool Spoilers::shows(Mechanic mechanic) const
{
    return showsChapter(chapterOf(mechanic));
}

bool Spoilers::shows(const Setup& setup) const
{
    Spoilers merged = *this;
    merged.merge(neededFor(setup));
    return merged == *this;
}

Catalogue Spoilers::opened(const Catalogue& catalogue) const
{
    const auto isOpen = [this](const auto& tile) { return shows(tile); };
    Catalogue open;
    std::ranges::copy_if(catalogue.sky, std::back_inserter(open.sky), isOpen);
    std::ranges::copy_if(catalogue.tops, std::back_inserter(open.tops), isOpen);
    std::ranges::copy_if(catalogue.bottoms, std::back_inserter(open.bottoms), isOpen);
    for (const City& city : catalogue.cities) {
        if (shows(city) && open.top(city.top) != nullptr && open.bottom(city.bottom) != nullptr) {
            open.cities.push_back(city);
        }
    }
    return open;
}

void Spoilers::openChapter(int chapter)
{
    chapter_ = std::clamp(chapter, chapter_, finalChapter);
    if (chapter_ == finalChapter) {
        scenarios_ |= bitOf(Ability::FinalBattle); // It lies in no pile.
    }
}

void Spoilers::reveal(Ability ability)
{
    if (ability == Ability::None) {
        return;
    }
    openChapter(infoOf(ability).chapter);
    if (infoOf(ability).kind == AbilityKind::Scenario) {
        scenarios_ |= bitOf(ability);
    }
}

void Spoilers::merge(const Spoilers& other)
{
    openChapter(other.chapter_);
    scenarios_ |= other.scenarios_;
}

int chapterOf(Mechanic mechanic)
{
    switch (mechanic) {
    case Mechanic::Promotion:
    case Mechanic::Transfers: return 2;
    case Mechanic::UprightRooms: return 3;
    default: return 1;
    }
}

} // namespace skylog
