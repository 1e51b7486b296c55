#include "core/exchange/sheets/csv_columns.h"

#include "core/exchange/plays/play_words.h"

#include <algorithm>

namespace skylog {
namespace {

template <typename Words, typename Meaning>
QString csvWordFor(const Words& words, Meaning meaning, Language language)
{
    return std::ranges::find(words, meaning, &Words::value_type::meaning)->in(language);
}

QString csvNumber(const std::optional<int>& number)
{
    return number ? QString::number(*number) : QString();
}

template <typename Words>
QStringList csvWordsIn(const Words& words, Language language)
{
    QStringList all;
    for (const auto& word : words) {
        all << word.in(language);
    }
    return all;
}

} // namespace

QString csvCellOf(const GameSummary& game, CsvColumn column, Language language)
{
    switch (column) {
    case CsvColumn::Date: return game.date.toString(Qt::ISODate);
    case CsvColumn::City: return cityNameOf(game, language);
    case CsvColumn::Side:
        return game.city.isEmpty() ? QString() : csvWordFor(csvSides, game.damaged, language);
    case CsvColumn::Threat: return csvNumber(game.threat);
    case CsvColumn::Result: return csvWordFor(csvResults, game.result, language);
    case CsvColumn::Rounds: return csvNumber(game.rounds);
    case CsvColumn::Minutes: return csvNumber(game.minutesPlayed());
    case CsvColumn::Scenario: return game.scenario;
    case CsvColumn::Team: return game.team.join(' ');
    case CsvColumn::Campaign: return game.campaignName;
    case CsvColumn::Hints: return csvWordFor(csvAnswers, game.hintsUsed, language);
    case CsvColumn::Notes: return game.note;
    case CsvColumn::Id: return game.id;
    case CsvColumn::Time:
    case CsvColumn::Game:
    case CsvColumn::LeftOut: break;
    }
    return {};
}

QList<CsvWord<CsvColumn>> columnMeanings()
{
    using Words = QList<CsvWord<CsvColumn>>;
    return Words(csvColumns.begin(), csvColumns.end()) +
           Words(csvColumnsOnlyRead.begin(), csvColumnsOnlyRead.end());
}

QStringList usualCsvCells(CsvColumn column, Language language)
{
    switch (column) {
    case CsvColumn::Result: return csvWordsIn(csvResults, language).sliced(1);
    case CsvColumn::Side: return csvWordsIn(csvSides, language);
    case CsvColumn::Hints: return csvWordsIn(csvAnswers, language);
    case CsvColumn::Threat: return {"0", "1", "2", "3", "4"};
    case CsvColumn::Game: return {language == Language::Polish ? "Pod wrogim niebem" : "Under Falling Skies"};
    default: return {};
    }
}

} // namespace skylog
