#include "core/content/pack_failure.h"
#include "core/content/text_file.h"
#include "core/content/tile_text.h"

#include <algorithm>

namespace skylog {
namespace {

constexpr std::size_t longestId = 40;
constexpr int longestName = 80;
constexpr int lastChapter = 4;

void require(bool holds, PackFault fault, const std::string& place, std::string_view found = {})
{
    if (!holds) {
        throw PackFailure{{fault, place, excerpt(found)}};
    }
}

void requireRange(int value, int least, int most, const std::string& place)
{
    if (value < least || value > most) {
        throw PackFailure{{PackFault::OutOfRange, place, std::to_string(value), least, most}};
    }
}

void checkSkyRow(const SkyRow& row, const std::string& place)
{
    requireRange(row.researchCost, 1, maxPrintedCost, inside(place, "research"));
    if (takesAmount(row.action.kind)) {
        requireRange(row.action.amount, 1, maxPrintedDigit, inside(place, "action"));
    }
    const std::string cells = inside(place, "cells");
    for (std::size_t column = 0; column < row.marks.size(); ++column) {
        if (row.marks[column].isExplosion()) {
            requireRange(row.marks[column].number, 1, maxPrintedCost, inside(cells, column));
        }
    }
    require(row.marks.front().symbol != SkySymbol::ArrowLeft, PackFault::ArrowOffBoard, inside(cells, "1"));
    require(row.marks.back().symbol != SkySymbol::ArrowRight, PackFault::ArrowOffBoard, inside(cells, "5"));
}

std::ptrdiff_t countSymbol(const SkyRow& row, SkySymbol symbol)
{
    return std::ranges::count(row.marks, symbol, &SkyMark::symbol);
}

void checkSkyTile(const SkyTile& tile, const Catalogue& known)
{
    const std::string place = inside("sky", excerpt(tile.id));
    require(isId(tile.id, longestId), PackFault::BadId, place, tile.id);
    // A correction keeps its tile's slot, or the skies that name the tile would fall apart.
    const SkyTile* corrected = known.skyTile(tile.id);
    requireRange(tile.slot, corrected != nullptr ? corrected->slot : 0,
                 corrected != nullptr ? corrected->slot : 4, inside(place, "slot"));
    requireRange(tile.stars, 0, maxPrintedDigit, inside(place, "stars"));
    requireRange(tile.chapter, 0, lastChapter, inside(place, "chapter"));
    const int height = tile.slot == 0 ? 2 : 4;
    if (std::ssize(tile.rows) != height) {
        throw PackFailure{
            {PackFault::WrongCount, inside(place, "rows"), std::to_string(tile.rows.size()), height, height}};
    }
    bool inVoid = false;
    for (std::size_t index = 0; index < tile.rows.size(); ++index) {
        const std::string row = inside(inside(place, "rows"), index);
        checkSkyRow(tile.rows[index], row);
        const auto voids = countSymbol(tile.rows[index], SkySymbol::Void);
        inVoid = inVoid || voids > 0;
        require(!inVoid || (voids == columnCount && tile.slot == 4), PackFault::VoidRow, row);
    }
    for (const SkySymbol teleport : {SkySymbol::TeleportP, SkySymbol::TeleportC}) {
        std::ptrdiff_t icons = 0;
        for (const SkyRow& row : tile.rows) {
            icons += countSymbol(row, teleport);
        }
        require(icons == 0 || icons == 2, PackFault::TeleportPair, place, spell(SkyMark{teleport}));
    }
    const auto isSkull = [](const SkyRow& row) { return row.action.kind == ActionKind::Skull; };
    require(tile.slot != 3 || std::ranges::any_of(tile.rows, isSkull), PackFault::NoSkull, place);
}

bool isRoomPart(const BaseMark& mark)
{
    return mark.kind == BaseMarkKind::Room || mark.kind == BaseMarkKind::JoinsLeft ||
           mark.kind == BaseMarkKind::JoinsAbove;
}

void checkBaseMark(const BaseTile& tile, std::size_t row, std::size_t column, const std::string& place)
{
    const BaseMark& mark = tile.rows[row][column];
    if (mark.kind == BaseMarkKind::JoinsLeft) {
        require(column > 0 && isRoomPart(tile.rows[row][column - 1]), PackFault::LooseJoin, place, "<");
    } else if (mark.kind == BaseMarkKind::JoinsAbove) {
        require(row > 0 && isRoomPart(tile.rows[row - 1][column]), PackFault::LooseJoin, place, "^");
    } else if (mark.kind == BaseMarkKind::Room) {
        const RoomEffects& effects = mark.effects;
        require(effects.size() == 1 ||
                    (effects.size() == 2 && effects[0] != effects[1] && !effects.contains(RoomType::Command)),
                PackFault::BadRoom, place, spell(mark));
        requireRange(mark.cost, 0, maxPrintedDigit, place);
        requireRange(mark.modifier, -maxPrintedDigit, maxPrintedDigit, place);
    }
}

void checkBaseTile(const BaseTile& tile, bool isTop)
{
    const std::string place = inside(isTop ? "base_top" : "base_bottom", excerpt(tile.id));
    require(isId(lowerCase(tile.id), longestId), PackFault::BadId, place, tile.id);
    requireRange(tile.chapter, 0, lastChapter, inside(place, "chapter"));
    requireRange(tile.energy, isTop ? 0 : 1, maxPrintedEnergy,
                 inside(place, isTop ? "start_energy" : "max_energy"));
    requireRange(tile.damageSpaces, 0, maxPrintedDigit, inside(place, "damage_spaces"));
    int starts = 0;
    for (std::size_t row = 0; row < tile.rows.size(); ++row) {
        for (std::size_t column = 0; column < tile.rows[row].size(); ++column) {
            const std::string cell = inside(inside(inside(place, "rows"), row), column);
            checkBaseMark(tile, row, column, cell);
            if (tile.rows[row][column].kind == BaseMarkKind::Start) {
                ++starts;
                require(isTop && row > 0 && starts == 1, PackFault::StartCount, cell);
            }
        }
    }
    require(!isTop || starts == 1, PackFault::StartCount, place);
}

void checkCity(const City& city, const Catalogue& pack, const Catalogue& known)
{
    const std::string place = inside("cities", excerpt(city.id));
    require(isId(city.id, longestId), PackFault::BadId, place, city.id);
    require(!city.nameEn.empty(), PackFault::Missing, inside(place, "en"));
    requireRange(static_cast<int>(city.nameEn.size()), 1, longestName, inside(place, "en"));
    requireRange(static_cast<int>(city.namePl.size()), 1, longestName, inside(place, "pl"));
    requireRange(city.chapter, 0, lastChapter, inside(place, "chapter"));
    requireRange(city.research.value_or(1), 1, maxPrintedCost, inside(place, "research"));
    requireRange(city.researchDamaged.value_or(1), 1, maxPrintedCost, inside(place, "research_damaged"));
    require(pack.top(city.top) != nullptr || known.top(city.top) != nullptr, PackFault::UnknownTile,
            inside(place, "top"), city.top);
    require(pack.bottom(city.bottom) != nullptr || known.bottom(city.bottom) != nullptr,
            PackFault::UnknownTile, inside(place, "bottom"), city.bottom);
    if (city.ability != Ability::None) {
        const AbilityInfo& info = infoOf(city.ability);
        require(info.kind == AbilityKind::City, PackFault::UnknownWord, inside(place, "ability"), info.id);
    }
}

} // namespace

std::optional<PackError> checkPack(const Catalogue& pack, const Catalogue& known)
{
    try {
        for (const SkyTile& tile : pack.sky) {
            checkSkyTile(tile, known);
        }
        for (const BaseTile& tile : pack.tops) {
            checkBaseTile(tile, true);
        }
        for (const BaseTile& tile : pack.bottoms) {
            checkBaseTile(tile, false);
        }
        for (const City& city : pack.cities) {
            checkCity(city, pack, known);
        }
    } catch (const PackFailure& failure) {
        return failure.error;
    }
    return std::nullopt;
}

} // namespace skylog
