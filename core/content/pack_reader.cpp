#include "core/content/pack_failure.h"
#include "core/content/pack_json.h"
#include "core/content/text_file.h"
#include "core/content/tile_text.h"

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

bool isKey(std::string_view typed, std::string_view key)
{
    return splitWords(typed) == std::vector{std::string{key}};
}

/// A JSON value that knows its place in the file.
class Node {
public:
    Node(const nlohmann::ordered_json& json, std::string place) : json_(json), place_(std::move(place)) {}

    [[noreturn]] void fail(PackFault fault, std::string_view found = {}, int wanted = 0) const
    {
        throw PackFailure{{fault, place_, excerpt(found), wanted, wanted}};
    }

    std::vector<std::pair<std::string, Node>> members() const
    {
        if (!json_.is_object()) {
            fail(PackFault::WrongType);
        }
        std::vector<std::pair<std::string, Node>> found;
        for (auto member = json_.begin(); member != json_.end(); ++member) {
            found.emplace_back(member.key(), Node{member.value(), inside(place_, excerpt(member.key()))});
        }
        return found;
    }

    /// A null value counts as absent.
    std::optional<Node> find(std::string_view key) const
    {
        for (const auto& [name, node] : members()) {
            if (isKey(name, key) && !node.json_.is_null()) {
                return node;
            }
        }
        return std::nullopt;
    }

    Node operator[](std::string_view key) const
    {
        if (auto node = find(key)) {
            return *node;
        }
        throw PackFailure{{PackFault::Missing, inside(place_, key)}};
    }

    /// A misspelt optional key would otherwise be dropped in silence. Text of any name passes if `notes` may.
    void allowOnly(std::initializer_list<std::string_view> keys, bool notes = false) const
    {
        for (const auto& member : members()) {
            const auto matches = [&member](std::string_view key) { return isKey(member.first, key); };
            if (std::ranges::none_of(keys, matches) && !(notes && member.second.json_.is_string())) {
                member.second.fail(PackFault::UnknownKey);
            }
        }
    }

    std::vector<Node> items(int count = -1) const
    {
        if (!json_.is_array()) {
            fail(PackFault::WrongType);
        }
        if (count >= 0 && std::ssize(json_) != count) {
            fail(PackFault::WrongCount, std::to_string(json_.size()), count);
        }
        std::vector<Node> found;
        for (const auto& item : json_) {
            found.emplace_back(item, inside(place_, found.size()));
        }
        return found;
    }

    std::string text() const
    {
        if (!json_.is_string()) {
            fail(PackFault::WrongType);
        }
        return json_.get<std::string>();
    }

    std::string word() const
    {
        const std::string whole = text();
        const std::size_t first = std::min(whole.find_first_not_of(' '), whole.size());
        return whole.substr(first, whole.find_last_not_of(' ') + 1 - first);
    }

    int number() const
    {
        constexpr double huge = 1e6;
        if (json_.is_number() && json_.get<double>() == std::floor(json_.get<double>())) {
            return static_cast<int>(std::clamp(json_.get<double>(), -huge, huge));
        }
        if (const auto typed = json_.is_string() ? readInteger(word()) : std::nullopt) {
            return *typed;
        }
        fail(PackFault::WrongType);
    }

    std::optional<int> numberAt(std::string_view key) const
    {
        const auto node = find(key);
        return node ? std::optional{node->number()} : std::nullopt;
    }

    template <typename Reader>
    auto as(Reader reader) const
    {
        const auto thing = reader(text());
        if (!thing) {
            fail(PackFault::UnknownWord, text());
        }
        return *thing;
    }

    const std::string& place() const { return place_; }

private:
    const nlohmann::ordered_json& json_;
    std::string place_;
};

SkyRow skyRowFrom(const Node& node)
{
    SkyRow row;
    row.researchCost = node["research"].number();
    const Node cells = node["cells"];
    const auto words = splitWords(cells.text());
    if (words.size() != row.marks.size()) {
        cells.fail(PackFault::WrongCount, std::to_string(words.size()), columnCount);
    }
    for (std::size_t column = 0; column < words.size(); ++column) {
        const auto mark = readSkyMark(words[column]);
        if (!mark) {
            throw PackFailure{
                {PackFault::UnknownWord, inside(cells.place(), column), excerpt(words[column])}};
        }
        row.marks[column] = *mark;
    }
    if (const auto action = node.find("action")) {
        row.action = action->as(readRowAction);
    }
    node.allowOnly({"research", "cells", "action"});
    return row;
}

SkyTile skyTileFrom(const std::string& id, const Node& node)
{
    SkyTile tile{lowerCase(id), node["slot"].number(), node.numberAt("stars").value_or(0),
                 node.numberAt("chapter").value_or(0), node.numberAt("sources").value_or(0)};
    for (const Node& row : node["rows"].items()) {
        tile.rows.push_back(skyRowFrom(row));
    }
    node.allowOnly({"slot", "stars", "chapter", "sources", "rows"});
    return tile;
}

BaseTile baseTileFrom(const std::string& id, const Node& node, std::string_view energyKey)
{
    BaseTile tile{id, node.numberAt("chapter").value_or(0), node.numberAt("sources").value_or(0),
                  node[energyKey].number(), node["damage_spaces"].number()};
    const auto rows = node["rows"].items(baseTileRows);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::ranges::transform(rows[row].items(columnCount), tile.rows[row].begin(),
                               [](const Node& cell) { return cell.as(readBaseMark); });
    }
    node.allowOnly({energyKey, "damage_spaces", "chapter", "sources", "rows"});
    return tile;
}

std::optional<Ability> readCityAbility(std::string_view word)
{
    const std::string id = lowerCase(word);
    const auto ability = abilityById(id);
    if (id == "none") {
        return Ability::None;
    }
    return ability && infoOf(*ability).kind == AbilityKind::City ? ability : std::nullopt;
}

City cityFrom(const std::string& id, const Node& node)
{
    node.allowOnly({"en", "pl", "chapter", "research", "research_damaged", "top", "bottom", "ability"});
    const auto polish = node.find("pl");
    const auto ability = node.find("ability");
    return {lowerCase(id),
            node["en"].text(),
            (polish ? *polish : node["en"]).text(),
            node.numberAt("chapter").value_or(0),
            node.numberAt("research"),
            node.numberAt("research_damaged"),
            node["top"].word(),
            node["bottom"].word(),
            ability ? ability->as(readCityAbility) : readCityAbility(id).value_or(Ability::None)};
}

Catalogue catalogueFrom(const Node& root)
{
    if (const int version = root.numberAt("skylog_pack").value_or(packVersion); version > packVersion) {
        throw PackFailure{{PackFault::NewerVersion, "skylog_pack", std::to_string(version), 1, packVersion}};
    }
    const auto section = [&root](std::string_view key) {
        const auto node = root.find(key);
        return node ? node->members() : std::vector<std::pair<std::string, Node>>{};
    };
    Catalogue pack;
    for (const auto& [id, node] : section("sky")) {
        pack.sky.push_back(skyTileFrom(id, node));
    }
    for (const auto& [id, node] : section("base_top")) {
        pack.tops.push_back(baseTileFrom(id, node, "start_energy"));
    }
    for (const auto& [id, node] : section("base_bottom")) {
        pack.bottoms.push_back(baseTileFrom(id, node, "max_energy"));
    }
    for (const auto& [id, node] : section("cities")) {
        pack.cities.push_back(cityFrom(id, node));
    }
    if (pack.empty() && !root.find("skylog_pack")) {
        throw PackFailure{{PackFault::Missing, "skylog_pack"}};
    }
    root.allowOnly({"skylog_pack", "sky", "base_top", "base_bottom", "cities"}, true);
    return pack;
}

} // namespace

std::variant<Catalogue, PackError> readPack(std::string_view text, const Catalogue& known)
{
    if (text.size() > maxPackBytes) {
        return PackError{PackFault::TooLarge};
    }
    try {
        const nlohmann::ordered_json json = parsePackJson(std::string{text});
        Catalogue pack = catalogueFrom({json, {}});
        if (const auto error = checkPack(pack, known)) {
            return *error;
        }
        return pack;
    } catch (const PackFailure& failure) {
        return failure.error;
    }
}

} // namespace skylog
