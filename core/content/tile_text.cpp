#include "core/content/tile_text.h"

#include "core/content/text_file.h"
#include "core/content/word_table.h"

#include <array>

namespace skylog {
namespace {

constexpr auto skySymbolWords =
    std::to_array<std::string_view>({".", "<", ">", "m", "e", "x", "tp", "tc", "v"});
constexpr auto actionWords =
    std::to_array<std::string_view>({"", "white", "excavator", "research", "damage", "skull", "descend"});
constexpr auto baseMarkWords = std::to_array<std::string_view>({"tunnel", "start", "aa", "", "<", "^"});
constexpr auto roomTypeWords =
    std::to_array<std::string_view>({"energy", "research", "fighter", "robot", "command"});

std::optional<RoomEffects> readRoomEffects(std::string_view word)
{
    const std::size_t plus = word.find('+');
    const auto first = readRoomType(word.substr(0, plus));
    if (!first || plus == std::string_view::npos) {
        return first ? std::optional{RoomEffects{*first}} : std::nullopt;
    }
    const auto second = readRoomType(word.substr(plus + 1));
    return second ? std::optional{RoomEffects{*first, *second}} : std::nullopt;
}

} // namespace

bool takesAmount(ActionKind kind)
{
    return kind != ActionKind::None && kind != ActionKind::Damage && kind != ActionKind::Skull;
}

std::string spell(SkyMark mark)
{
    std::string word{skySymbolWords[indexOf(mark.symbol)]};
    if (word[0] >= 'a') {
        word[0] = static_cast<char>(word[0] - 'a' + 'A');
    }
    return mark.isExplosion() ? word + std::to_string(mark.number) : word;
}

std::string spell(RowAction action)
{
    const std::string word{actionWords[indexOf(action.kind)]};
    return takesAmount(action.kind) ? word + ' ' + std::to_string(action.amount) : word;
}

std::string spell(RoomType type)
{
    return std::string{roomTypeWords[indexOf(type)]};
}

std::string spell(const BaseMark& mark)
{
    if (mark.kind != BaseMarkKind::Room) {
        return std::string{baseMarkWords[indexOf(mark.kind)]};
    }
    std::string text;
    for (const RoomType type : mark.effects) {
        text += (text.empty() ? "" : "+") + spell(type);
    }
    return text + ' ' + std::to_string(mark.cost) + (mark.modifier < 0 ? " " : " +") +
           std::to_string(mark.modifier);
}

std::optional<RoomType> readRoomType(std::string_view word)
{
    return enumeratorNamed<RoomType>(roomTypeWords, word);
}

std::optional<SkyMark> readSkyMark(std::string_view word)
{
    const std::string lower = lowerCase(word);
    const std::size_t digits = std::min(lower.find_first_of("0123456789"), lower.size());
    const auto symbol = enumeratorNamed<SkySymbol>(skySymbolWords, lower.substr(0, digits));
    const auto number = readInteger(lower.substr(digits));
    if (!symbol) {
        return std::nullopt;
    }
    const SkyMark mark{*symbol, number.value_or(0)};
    const bool wellFormed = mark.isExplosion() ? number.has_value() : digits == lower.size();
    return wellFormed ? std::optional{mark} : std::nullopt;
}

std::optional<RowAction> readRowAction(std::string_view text)
{
    const auto words = splitWords(text);
    if (words.empty()) {
        return RowAction{};
    }
    const auto kind = enumeratorNamed<ActionKind>(actionWords, words[0]);
    if (!kind || words.size() != (takesAmount(*kind) ? 2U : 1U)) {
        return std::nullopt;
    }
    const auto amount = words.size() == 2 ? readInteger(words[1]) : 0;
    return amount ? std::optional{RowAction{*kind, *amount}} : std::nullopt;
}

std::optional<BaseMark> readBaseMark(std::string_view text)
{
    const auto words = splitWords(text);
    if (words.size() == 1) {
        const auto kind = enumeratorNamed<BaseMarkKind>(baseMarkWords, words[0]);
        return kind ? std::optional{BaseMark{*kind}} : std::nullopt;
    }
    if (words.size() != 3) {
        return std::nullopt;
    }
    const auto effects = readRoomEffects(words[0]);
    const auto cost = readInteger(words[1]);
    const auto modifier = readInteger(words[2]);
    if (!effects || !cost || !modifier) {
        return std::nullopt;
    }
    return BaseMark{BaseMarkKind::Room, *effects, *cost, *modifier};
}

} // namespace skylog
