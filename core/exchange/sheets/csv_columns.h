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
    Id,
    // Only read.
    Time,
    Game, ///< Its title, in a log of many games.
    LeftOut,
};

template <typename Meaning>
struct CsvWord {
    Meaning meaning;
    const char* english;
    const char* polish;

    QString in(Language language) const { return language == Language::Polish ? polish : english; }
};

inline constexpr auto csvColumns = std::to_array<CsvWord<CsvColumn>>({
    {CsvColumn::Date, "Date", "Data"},
    {CsvColumn::City, "City", "Miasto"},
    {CsvColumn::Side, "Side", "Strona"},
    {CsvColumn::Threat, "Threat", "Zagrożenie"},
    {CsvColumn::Result, "Result", "Wynik"},
    {CsvColumn::Rounds, "Rounds", "Rundy"},
    {CsvColumn::Minutes, "Minutes", "Minuty"},
    {CsvColumn::Scenario, "Scenario", "Scenariusz"},
    {CsvColumn::Team, "Team", "Drużyna"},
    {CsvColumn::Campaign, "Campaign", "Kampania"},
    {CsvColumn::Hints, "Hints", "Podpowiedzi"},
    {CsvColumn::Notes, "Notes", "Notatki"},
    {CsvColumn::Id, "Id", "Id"},
});

inline constexpr auto csvResults = std::to_array<CsvWord<PlayResult>>({
    {PlayResult::InProgress, "in progress", "w toku"},
    {PlayResult::Won, "won", "wygrana"},
    {PlayResult::LostDamage, "lost (damage)", "przegrana (obrażenia)"},
    {PlayResult::LostMothership, "lost (mothership)", "przegrana (statek matka)"},
    {PlayResult::Lost, "lost", "przegrana"},
    {PlayResult::Unknown, "unknown", "nieznany"},
});

inline constexpr auto csvSides = std::to_array<CsvWord<bool>>({
    {false, "normal", "zwykła"},
    {true, "damaged", "uszkodzona"},
});

inline constexpr auto csvAnswers = std::to_array<CsvWord<bool>>({
    {false, "no", "nie"},
    {true, "yes", "tak"},
});

inline constexpr auto csvColumnsOnlyRead = std::to_array<CsvWord<CsvColumn>>({
    {CsvColumn::Time, "Start", "Godzina"},
    {CsvColumn::Game, "Game", "Gra"},
    {CsvColumn::LeftOut, "None", "Brak"},
});

/// Every meaning that a column can be given, in the order of the enum.
QList<CsvWord<CsvColumn>> columnMeanings();
/// The text of a game's cell, before it is guarded.
QString csvCellOf(const GameSummary& game, CsvColumn column, Language language);
/// What a value in such a column can be said to mean. Empty where it is a number or a name.
QStringList usualCsvCells(CsvColumn column, Language language);

} // namespace skylog
