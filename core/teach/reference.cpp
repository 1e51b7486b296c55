#include "core/teach/reference.h"

#include "core/record/notation.h"
#include "core/teach/teaching_data.h"
#include "embedded/aidJson.h"
#include "embedded/answersJson.h"
#include "embedded/campaignAnswersJson.h"
#include "embedded/campaignReferenceJson.h"
#include "embedded/glossaryJson.h"
#include "embedded/referenceJson.h"
#include "embedded/rulingsJson.h"

#include <algorithm>
#include <map>

namespace skylog::teach {
namespace {

/// An entry or a paragraph may wait for a "chapter", and for each ability that it "mentions".
bool isOpened(const data::Json& json, const Spoilers& spoilers)
{
    return spoilers.showsChapter(json.value("chapter", 0)) &&
           std::ranges::all_of(data::wordsAt(json, "mentions"), [&](const std::string& id) {
               return spoilers.shows(data::understood(abilityById(id), id));
           });
}

Paragraph readParagraph(const data::Json& json, const char* usualKind)
{
    static const std::map<std::string, Source> sources{{"rule", Source::FirstGame},
                                                       {"addition", Source::Addition},
                                                       {"ruling", Source::Ruling},
                                                       {"house", Source::House}};
    return {sources.at(json.value("kind", usualKind)),
            {json.at("en").get<std::string>(), json.at("pl").get<std::string>()},
            read<HouseRule>(json.value("house", ""))};
}

RowRange rowsAt(const data::Json& json, const char* key)
{
    return json.contains(key) ? RowRange{json.at(key).at(0).get<int>(), json.at(key).at(1).get<int>()}
                              : RowRange{};
}

Diagram readDiagram(const data::Json& json)
{
    Record record = data::recordAt(json, "record");
    const Events shown = data::eventsAt(json, "play");
    record.events.insert(record.events.end(), shown.begin(), shown.end());
    return {std::move(record),    shown.size(),        rowsAt(json, "sky"),
            rowsAt(json, "base"), data::marksOf(json), data::textAt(json, "caption")};
}

Entry readEntry(const data::Json& json, const Spoilers& spoilers)
{
    static const std::map<std::string, Section> sections{
        {"basics", Section::Basics},         {"dice", Section::Dice}, {"rooms", Section::Rooms},
        {"mothership", Section::Mothership}, {"end", Section::End},   {"campaign", Section::Campaign},
        {"lacking", Section::Lacking},       {"more", Section::More}};
    Entry entry;
    entry.id = json.at("id").get<std::string>();
    entry.section = sections.at(json.at("section").get<std::string>());
    entry.rule = static_cast<Rule>(json.value("rule", 0));
    entry.extends = static_cast<Rule>(json.value("extends", 0));
    entry.ability = abilityById(json.value("ability", "")).value_or(Ability::None);
    entry.addition = json.value("addition", entry.section == Section::Campaign);
    entry.title = data::textAt(json, "title");
    for (const data::Json& paragraph : json.at("paragraphs")) {
        if (isOpened(paragraph, spoilers)) {
            entry.paragraphs.push_back(readParagraph(paragraph, entry.addition ? "addition" : "rule"));
        }
    }
    if (json.contains("diagram")) {
        entry.diagram = readDiagram(json.at("diagram"));
    }
    return entry;
}

void addAbilities(std::vector<Entry>& entries, const Spoilers& spoilers)
{
    static const std::map<AbilityKind, Section> sections{{AbilityKind::City, Section::Cities},
                                                         {AbilityKind::Character, Section::Characters},
                                                         {AbilityKind::Scenario, Section::Scenarios}};
    for (const AbilityInfo& info : allAbilities()) {
        if (sections.contains(info.kind) && spoilers.shows(info.ability)) {
            Entry entry;
            entry.id = info.id;
            entry.section = sections.at(info.kind);
            entry.ability = info.ability;
            entry.addition = true;
            entries.push_back(std::move(entry));
        }
    }
}

void addRulings(std::vector<Entry>& entries, const Spoilers& spoilers)
{
    for (const data::Json& ruling : data::Json::parse(embedded::rulingsJson())) {
        const auto entry = std::ranges::find(entries, ruling.at("entry").get<std::string>(), &Entry::id);
        if (entry != entries.end() && isOpened(ruling, spoilers)) {
            entry->paragraphs.push_back(readParagraph(ruling, "ruling"));
        }
    }
}

void addAnswers(std::vector<Entry>& entries, const Spoilers& spoilers)
{
    for (const std::string_view file : {embedded::answersJson(), embedded::campaignAnswersJson()}) {
        for (const data::Json& json : data::Json::parse(file)) {
            const auto entry = std::ranges::find(entries, json.at("entry").get<std::string>(), &Entry::id);
            if (entry != entries.end() && isOpened(json, spoilers)) {
                entry->answers.push_back({data::textAt(json, "answer"), data::wordsAt(json, "en"),
                                          data::wordsAt(json, "pl"), json.value("lesson", "")});
            }
        }
    }
}

} // namespace

const Entry* Reference::entry(std::string_view id) const
{
    const auto found = std::ranges::find(entries, id, &Entry::id);
    return found == entries.end() ? nullptr : &*found;
}

const Entry& Reference::entryFor(const Cause& cause) const
{
    const auto ofAbility = std::ranges::find(entries, cause.ability, &Entry::ability);
    if (cause.ability != Ability::None && ofAbility != entries.end()) {
        return *ofAbility;
    }
    // The overview comes first, and like it answers to no rule.
    const auto ofRule = std::ranges::find(entries, cause.rule, &Entry::rule);
    return ofRule == entries.end() ? entries.front() : *ofRule;
}

Reference referenceFor(const Spoilers& spoilers)
{
    Reference reference;
    for (const std::string_view file : {embedded::referenceJson(), embedded::campaignReferenceJson()}) {
        for (const data::Json& entry : data::Json::parse(file)) {
            if (isOpened(entry, spoilers)) {
                reference.entries.push_back(readEntry(entry, spoilers));
            }
        }
    }
    addAbilities(reference.entries, spoilers);
    addRulings(reference.entries, spoilers);
    addAnswers(reference.entries, spoilers);
    std::ranges::stable_sort(reference.entries, {}, &Entry::section);

    for (const data::Json& term : data::Json::parse(embedded::glossaryJson())) {
        const auto id = term.at("entry").get<std::string>();
        if (isOpened(term, spoilers) && reference.entry(id) != nullptr) {
            reference.glossary.push_back(
                {{term.at("en").get<std::string>(), term.at("pl").get<std::string>()},
                 {term.value("alsoEn", ""), term.value("alsoPl", "")},
                 id});
        }
    }
    return reference;
}

std::vector<AidBlock> playerAid()
{
    std::vector<AidBlock> blocks;
    for (const data::Json& json : data::Json::parse(embedded::aidJson())) {
        blocks.push_back({data::textAt(json, "title"), {}});
        for (const data::Json& line : json.at("lines")) {
            blocks.back().lines.push_back(readParagraph(line, "rule"));
        }
    }
    return blocks;
}

} // namespace skylog::teach
