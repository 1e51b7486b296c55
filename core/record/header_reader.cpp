#include "core/record/header_reader.h"

#include "core/content/text_file.h"
#include "core/rules/rules.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace skylog {
namespace {

constexpr std::size_t longestGameId = 64;

std::string asTyped(const std::string& name)
{
    return LineReader{"city " + name + " damaged", 0}.hyphenated("damaged");
}

Setup readCity(LineReader& line, const Catalogue& catalogue)
{
    const std::string name = line.hyphenated("damaged");
    std::optional<Setup> setup = catalogue.setupFor(name);
    for (const City& city : catalogue.cities) {
        if (!setup && (asTyped(city.nameEn) == name || asTyped(city.namePl) == name)) {
            setup = catalogue.setupFor(city.id);
        }
    }
    if (!setup) {
        line.fail(SyntaxFault::UnknownCity, name);
    }
    setup->damaged = line.accept("damaged");
    return *std::move(setup);
}

std::vector<SkyTile> readSky(LineReader& line, const Catalogue& catalogue)
{
    constexpr int lastSlot = 4;
    std::vector<SkyTile> sky;
    while (sky.empty() || !line.atEnd()) {
        const std::string& id = line.word();
        const SkyTile* tile = catalogue.skyTile(id);
        if (tile == nullptr) {
            line.fail(SyntaxFault::UnknownTile, id);
        }
        const bool fits = sky.empty() ? tile->slot <= 1 : tile->slot == sky.back().slot + 1;
        if (!fits || (line.atEnd() && tile->slot != lastSlot)) {
            line.fail(SyntaxFault::WrongSlot, id);
        }
        sky.push_back(*tile);
    }
    return sky;
}

Ability readScenario(LineReader& line)
{
    const std::string id = line.hyphenated();
    const auto scenario = abilityById(id);
    if (!scenario || infoOf(*scenario).kind != AbilityKind::Scenario) {
        line.fail(SyntaxFault::UnknownScenario, id);
    }
    return *scenario;
}

std::vector<TeamMember> readTeam(LineReader& line)
{
    std::vector<TeamMember> team;
    while (!line.atEnd()) {
        auto member = line.take<TeamMember>(SyntaxFault::UnknownCharacter);
        member.promoted = line.accept("+") || member.promoted;
        if (team.size() == maxTeamSize ||
            std::ranges::count(team, member.character, &TeamMember::character) > 0) {
            line.fail(SyntaxFault::BadTeam, spell(member));
        }
        team.push_back(member);
    }
    return team;
}

std::vector<int> readDeal(LineReader& line, const Setup& setup)
{
    const Rules rules{setup};
    State state = rules.start();
    std::vector<int> deal;
    while (!line.atEnd()) {
        deal.push_back(line.tokenNumber());
        if (state.step != Step::SetUp || rules.apply(state, Token{deal.back()})) {
            line.fail(SyntaxFault::BadDeal, std::to_string(deal.back()));
        }
    }
    return deal;
}

Rolls readRolls(LineReader& line)
{
    if (line.accept("unlogged")) {
        return Rolls::Unlogged;
    }
    if (line.accept("app")) {
        return Rolls::ByApp;
    }
    if (const std::string& word = line.word(); word != "logged") {
        line.fail(SyntaxFault::UnknownWord, word);
    }
    return Rolls::Logged;
}

/// Takes 2026-12-25, and 25.12.2026 as Poles write it.
std::string readDate(LineReader& line)
{
    const std::string& typed = line.word();
    std::string spaced = typed;
    std::ranges::replace_if(spaced, [](char letter) { return letter == '-' || letter == '.'; }, ' ');
    std::vector<std::string> parts = splitWords(spaced);
    if (parts.size() == 3 && parts[0].size() != 4 && typed.find('.') != std::string::npos) {
        std::swap(parts[0], parts[2]);
    }
    if (parts.size() != 3 || parts[0].size() != 4 || parts[1].size() > 2 || parts[2].size() > 2 ||
        typed.find('+') != std::string::npos) {
        line.fail(SyntaxFault::BadDate, typed);
    }
    const auto part = [&parts](std::size_t index) { return readInteger(parts[index]).value_or(0); };
    if (part(0) == 0 || !(std::chrono::year{part(0)} / part(1) / part(2)).ok()) {
        line.fail(SyntaxFault::BadDate, typed);
    }
    const auto padded = [](const std::string& digits) { return digits.size() == 1 ? '0' + digits : digits; };
    return parts[0] + '-' + padded(parts[1]) + '-' + padded(parts[2]);
}

} // namespace

bool HeaderReader::isHeader(std::string_view keyword)
{
    constexpr auto keywords =
        std::to_array<std::string_view>({"skylog", "rules", "id", "date", "tiles", "city", "sky", "scenario",
                                         "team", "deal", "house", "rolls"});
    return std::ranges::find(keywords, keyword) != keywords.end();
}

void HeaderReader::add(LineReader line, std::string_view text)
{
    const std::string keyword = line.keyword();
    if (keyword == "skylog" || lines_.contains(keyword)) {
        line.fail(SyntaxFault::RepeatedHeader, keyword);
    }
    if (keyword == "tiles") {
        tilesText_ = text;
    }
    lines_.emplace(keyword, std::move(line));
}

LineReader* HeaderReader::line(const std::string& keyword)
{
    const auto found = lines_.find(keyword);
    return found == lines_.end() ? nullptr : &found->second;
}

Catalogue HeaderReader::readTiles(const Catalogue& builtIn)
{
    const int number = line("tiles")->number();
    lines_.erase("tiles");
    // The pack is JSON, in which case, commas and # all matter, so it is cut from the line as typed.
    const std::size_t start = std::min(tilesText_.find('{'), tilesText_.size());
    const auto pack = readPack(tilesText_.substr(start, tilesText_.rfind('}') + 1 - start), builtIn);
    if (const auto* error = std::get_if<PackError>(&pack)) {
        throw SyntaxFailure{{SyntaxFault::BadTiles, "tiles", number, *error}};
    }
    Catalogue catalogue = builtIn;
    catalogue.overlay(std::get<Catalogue>(pack));
    return catalogue;
}

void HeaderReader::readOptions(const Catalogue& catalogue, Record& record)
{
    Setup& setup = record.setup;
    if (LineReader* sky = line("sky")) {
        setup.sky = readSky(*sky, catalogue);
    }
    if (LineReader* scenario = line("scenario")) {
        catalogue.setScenario(setup, readScenario(*scenario));
    }
    if (LineReader* team = line("team")) {
        setup.team = readTeam(*team);
    }
    for (LineReader* house = line("house"); house != nullptr && !house->atEnd();) {
        setup.house.add(house->take<HouseRule>(SyntaxFault::UnknownHouseRule));
    }
    if (LineReader* rolls = line("rolls")) {
        setup.rolls = readRolls(*rolls);
    }
    if (LineReader* deal = line("deal")) {
        setup.deal = readDeal(*deal, setup);
    }
    if (LineReader* date = line("date")) {
        record.date = readDate(*date);
    }
    if (LineReader* id = line("id")) {
        record.id = id->word();
        if (!isId(record.id, longestGameId)) {
            id->fail(SyntaxFault::BadId, record.id);
        }
    }
}

Record HeaderReader::finish(int lineNumber)
{
    int revision = 1;
    if (LineReader* rules = line("rules")) {
        revision = rules->integer();
        if (revision < 1 || revision > currentRevision) {
            rules->fail(SyntaxFault::UnknownVersion, std::to_string(revision));
        }
    }
    LineReader* city = line("city");
    if (city == nullptr) {
        throw SyntaxFailure{{SyntaxFault::MissingCity, "city", lineNumber}};
    }
    const bool hasTiles = line("tiles") != nullptr;
    const Catalogue custom = hasTiles ? readTiles(builtInCatalogue(revision)) : Catalogue{};
    const Catalogue& catalogue = hasTiles ? custom : builtInCatalogue(revision);
    Record record{readCity(*city, catalogue)};
    record.setup.revision = revision;
    readOptions(catalogue, record);
    for (const auto& [keyword, header] : lines_) {
        header.finish();
    }
    return record;
}

} // namespace skylog
