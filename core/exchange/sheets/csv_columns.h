#pragma once

#include "core/journal/entries.h"
#include "core/language/language.h"

#include <array>

namespace skylog {

// The words of the CSV format, in both languages. They are read back, so they are not translations.

enum class CsvColumn : std::uint8_t {
    Date,
    City,
    Side,
    Threat,
    Result,
    Rounds,
    Minutes,
    Scenario,
    Team,
    Campaign,
    Hints,
    Notes,
    Id
};

template <typename Meaning>
struct CsvWord {
    Meaning meaning;
    const char* english;
    const char* polish;
    const char* others; ///< Also read: plain words, with "|" between them.

    QString in(Language language) const { return language == Language::Polish ? polish : english; }
};

inline constexpr auto csvColumns = std::to_array<CsvWord<CsvColumn>>({
    {CsvColumn::Date, "Date", "Data", "day|played|play date|date played|dzien|data gry"},
    {CsvColumn::City, "City", "Miasto", ""},
    {CsvColumn::Side, "Side", "Strona", "city side|damaged|strona miasta"},
    {CsvColumn::Threat, "Threat", "Zagrożenie", "threat level|level|poziom zagrozenia|poziom|zagro enie"},
    {CsvColumn::Result, "Result", "Wynik", "outcome|rezultat"},
    {CsvColumn::Rounds, "Rounds", "Rundy", "round|runda|liczba rund"},
    {CsvColumn::Minutes, "Minutes", "Minuty", "duration|time played|time min|czas gry|czas min"},
    {CsvColumn::Scenario, "Scenario", "Scenariusz", ""},
    {CsvColumn::Team, "Team", "Drużyna", "characters|zespol|postacie"},
    {CsvColumn::Campaign, "Campaign", "Kampania", ""},
    {CsvColumn::Hints, "Hints", "Podpowiedzi", "hints used"},
    {CsvColumn::Notes, "Notes", "Notatki", "note|comments|comment|notatka|uwagi|komentarz"},
    {CsvColumn::Id, "Id", "Id", "game id|identyfikator"},
});

inline constexpr auto csvResults = std::to_array<CsvWord<PlayResult>>({
    {PlayResult::InProgress, "in progress", "w toku", "unfinished"},
    {PlayResult::Won, "won", "wygrana", "win|victory|zwyciestwo"},
    {PlayResult::LostDamage, "lost (damage)", "przegrana (obrażenia)", "lost to damage|przegrana obra enia"},
    {PlayResult::LostMothership, "lost (mothership)", "przegrana (statek matka)", "lost to the mothership"},
    {PlayResult::Lost, "lost", "przegrana", "loss|lose|defeat|porazka"},
    {PlayResult::Unknown, "unknown", "nieznany", ""},
});

inline constexpr auto csvSides = std::to_array<CsvWord<bool>>({
    {false, "normal", "zwykła", "zwyk a|normalna|no|nie|false|falsz|0"},
    {true, "damaged", "uszkodzona", "uszkodzone|yes|tak|true|prawda|1"},
});

inline constexpr auto csvAnswers = std::to_array<CsvWord<bool>>({
    {false, "no", "nie", "n|false|falsz|0"},
    {true, "yes", "tak", "y|x|true|prawda|1"},
});

} // namespace skylog
