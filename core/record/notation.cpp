#include "core/record/notation.h"

#include "core/content/text_file.h"
#include "core/content/word_table.h"

#include <array>

namespace skylog {
namespace {

template <typename Enum>
constexpr std::span<const std::string_view> wordsOf{};

constexpr auto columnWords = std::to_array<std::string_view>({"a", "b", "c", "d", "e"});
constexpr auto dieColourWords = std::to_array<std::string_view>({"g", "w", "", "c", "r"});
constexpr auto shipColourWords = std::to_array<std::string_view>({"purple", "white", "orange"});
constexpr auto houseRuleWords = std::to_array<std::string_view>({"robot-die-value", "sweep-drop-points"});
constexpr auto phaseWords =
    std::to_array<std::string_view>({"roll", "dice", "rooms", "spawn", "choice", "over"});
constexpr auto resultWords = std::to_array<std::string_view>({"", "won", "lost-damage", "lost-mothership"});
constexpr auto trackWords =
    std::to_array<std::string_view>({"energy", "damage", "research", "mothership", "round"});
constexpr auto tokenSpotWords =
    std::to_array<std::string_view>({"box", "pool", "active", "sky", "base", "city", "mothership", "track"});
constexpr auto verbWords = std::to_array<std::string_view>(
    {"set", "raise", "ready", "transfer", "build", "shoot", "recall", "move", "hold", "advance", "boost",
     "declare", "gain", "drill", "repair", "cover", "replace"});

template <>
constexpr std::span<const std::string_view> wordsOf<Column> = columnWords;
template <>
constexpr std::span<const std::string_view> wordsOf<DieColour> = dieColourWords;
template <>
constexpr std::span<const std::string_view> wordsOf<ShipColour> = shipColourWords;
template <>
constexpr std::span<const std::string_view> wordsOf<HouseRule> = houseRuleWords;
template <>
constexpr std::span<const std::string_view> wordsOf<Phase> = phaseWords;
template <>
constexpr std::span<const std::string_view> wordsOf<Result> = resultWords;
template <>
constexpr std::span<const std::string_view> wordsOf<Track> = trackWords;
template <>
constexpr std::span<const std::string_view> wordsOf<TokenSpot> = tokenSpotWords;
template <>
constexpr std::span<const std::string_view> wordsOf<Verb> = verbWords;

template <typename Enum>
std::string wordFor(Enum item)
{
    return std::string{wordsOf<Enum>[indexOf(item)]};
}

} // namespace

std::string spell(Column column)
{
    return wordFor(column);
}

std::string spell(ShipColour colour)
{
    return wordFor(colour);
}

std::string spell(HouseRule rule)
{
    return wordFor(rule);
}

std::string spell(Phase phase)
{
    return wordFor(phase);
}

std::string spell(Result result)
{
    return wordFor(result);
}

std::string spell(Track track)
{
    return wordFor(track);
}

std::string spell(Verb verb)
{
    return wordFor(verb);
}

std::string spell(TokenSpot spot)
{
    return wordFor(spot);
}

std::string spell(Space space)
{
    return spell(columnOf(space)) + std::to_string(rowOf(space));
}

std::string spell(Cell cell)
{
    return spell(cell.column) + std::to_string(cell.row);
}

std::string spell(Die die)
{
    return wordFor(die.colour) + std::to_string(die.pips);
}

std::string spell(Ability ability)
{
    return ability == Ability::None ? "none" : std::string{infoOf(ability).id};
}

std::string spell(TeamMember member)
{
    return spell(member.character) + (member.promoted ? "+" : "");
}

template <typename Thing>
std::optional<Thing> read(std::string_view word)
{
    return enumeratorNamed<Thing>(wordsOf<Thing>, word);
}

template std::optional<Column> read<Column>(std::string_view);
template std::optional<ShipColour> read<ShipColour>(std::string_view);
template std::optional<HouseRule> read<HouseRule>(std::string_view);
template std::optional<Phase> read<Phase>(std::string_view);
template std::optional<Result> read<Result>(std::string_view);
template std::optional<Track> read<Track>(std::string_view);
template std::optional<Verb> read<Verb>(std::string_view);
template std::optional<TokenSpot> read<TokenSpot>(std::string_view);

template <>
std::optional<Cell> read<Cell>(std::string_view word)
{
    if (word.size() < 2 || word[1] < '0' || word[1] > '9') {
        return std::nullopt;
    }
    const auto column = read<Column>(word.substr(0, 1));
    const auto row = readInteger(word.substr(1));
    return column && row && *row <= maxSkyRows ? std::optional{Cell{*column, *row}} : std::nullopt;
}

template <>
std::optional<Space> read<Space>(std::string_view word)
{
    const auto cell = read<Cell>(word);
    if (!cell || cell->row < 1 || cell->row > baseRowCount) {
        return std::nullopt;
    }
    return spaceAt(cell->column, cell->row);
}

template <>
std::optional<Die> read<Die>(std::string_view word)
{
    if (word.empty() || word.back() < '1' || word.back() > '6') {
        return std::nullopt;
    }
    const auto colour = enumeratorNamed<DieColour>(wordsOf<DieColour>, word.substr(0, word.size() - 1));
    if (!colour || *colour == DieColour::Robot) {
        return std::nullopt;
    }
    return Die{*colour, Pips{word.back() - '0'}};
}

template <>
std::optional<RoomType> read<RoomType>(std::string_view word)
{
    return readRoomType(word);
}

template <>
std::optional<Ability> read<Ability>(std::string_view word)
{
    return abilityById(word);
}

template <>
std::optional<TeamMember> read<TeamMember>(std::string_view word)
{
    const bool promoted = word.ends_with('+');
    const auto character = abilityById(word.substr(0, word.size() - (promoted ? 1 : 0)));
    if (!character || infoOf(*character).kind != AbilityKind::Character) {
        return std::nullopt;
    }
    return TeamMember{*character, promoted};
}

} // namespace skylog
