#pragma once

#include "core/campaign/spoilers.h"
#include "core/record/record.h"
#include "core/rules/events/cause.h"
#include "core/teach/marks.h"
#include "core/teach/text.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skylog::teach {

/// Where a statement comes from, which decides its colour.
enum class Source : std::uint8_t {
    FirstGame,
    Addition, ///< To the first game: robots, cities, the campaign.
    Ruling,   ///< Ours, where the published rules are silent or differ.
    House,
};

struct Paragraph {
    Source source = Source::FirstGame;
    Text text;
    std::optional<HouseRule> house{};
};

/// The first and last of a run of rows.
struct RowRange {
    int first = 1;
    int last = 0;

    bool empty() const { return last < first; }
};

/// A part of a real position.
struct Diagram {
    Record record;
    std::size_t shownEvents = 0; ///< What so many of its last events did is drawn as paths.
    RowRange sky;
    RowRange base;
    Marks marks;
    Text caption;
};

enum class Section : std::uint8_t {
    Basics,
    Dice,
    Rooms,
    Mothership,
    End,
    Lacking, ///< What people expect the game to have.
    Cities,
    Campaign,
    Characters,
    Scenarios,
    More,
};

/// One sentence, and the questions that it answers.
struct Answer {
    Text text;
    std::vector<std::string> askedInEnglish{};
    std::vector<std::string> askedInPolish{};
    std::string lesson{}; ///< If it has one other than its entry's.
};

struct Entry {
    std::string id;
    Section section = Section::Basics;
    Rule rule = Rule::None;
    Rule extends = Rule::None; ///< "Why?" leads to that rule, so its page repeats this entry.
    /// The entry of a city, a character or a scenario takes its title and its rules from the table's own
    /// texts, in `wordedReference`.
    Ability ability = Ability::None;
    bool addition = false;
    Text title;
    std::vector<Answer> answers; ///< It opens with the first.
    std::vector<Paragraph> paragraphs;
    std::optional<Diagram> diagram;
};

struct Term {
    Text name;
    Text synonyms; ///< Other words that players use.
    std::string entry;
};

/// The rules, as far as a player has opened the box.
struct Reference {
    std::vector<Entry> entries; ///< By section.
    std::vector<Term> glossary;

    /// Null for an id that is unknown, or still sealed.
    const Entry* entry(std::string_view id) const;
    /// The entry that answers "Why?": the ability's if it is open, or else the rule's, or else the overview.
    const Entry& entryFor(const Cause& cause) const;
};

Reference referenceFor(const Spoilers& spoilers);

/// A block of the one-page player aid.
struct AidBlock {
    Text title;
    std::vector<Paragraph> lines;
};

/// The base game's rules, as short as they can be put.
std::vector<AidBlock> playerAid();

} // namespace skylog::teach
