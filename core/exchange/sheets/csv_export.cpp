#include "core/exchange/export.h"
#include "core/exchange/plays/play_words.h"
#include "core/exchange/sheets/csv_columns.h"
#include "core/exchange/sheets/csv_table.h"

#include "core/exchange/reading.h"
#include <QCoreApplication>
#include <QLocale>
#include <algorithm>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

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

QString csvCellOf(const GameSummary& game, CsvColumn column, Language language)
{
    switch (column) {
    case CsvColumn::Date: return game.date.toString(Qt::ISODate);
    case CsvColumn::City: return guardedCell(cityNameOf(game, language));
    case CsvColumn::Side:
        return game.city.isEmpty() ? QString() : csvWordFor(csvSides, game.damaged, language);
    case CsvColumn::Threat: return csvNumber(game.threat);
    case CsvColumn::Result: return csvWordFor(csvResults, game.result, language);
    case CsvColumn::Rounds: return csvNumber(game.rounds);
    case CsvColumn::Minutes: return csvNumber(game.minutesPlayed());
    case CsvColumn::Scenario: return guardedCell(game.scenario);
    case CsvColumn::Team: return guardedCell(game.team.join(' '));
    case CsvColumn::Campaign: return guardedCell(game.campaignName);
    case CsvColumn::Hints: return csvWordFor(csvAnswers, game.hintsUsed, language);
    case CsvColumn::Notes: return guardedCell(game.note);
    case CsvColumn::Id: break;
    }
    return guardedCell(game.id);
}

} // namespace

QByteArray exportCsv(const QList<GameSummary>& games, Language language, QChar separator)
{
    if (separator.isNull()) {
        separator = language == Language::Polish ? u';' : u',';
    }
    QStringList cells;
    for (const auto& column : csvColumns) {
        cells << column.in(language);
    }
    // Excel needs the byte-order mark to read UTF-8.
    QByteArray csv = "\xEF\xBB\xBF" + joinCsv(cells, separator).toUtf8();
    for (const GameSummary& game : games) {
        cells.clear();
        for (const auto& column : csvColumns) {
            cells << csvCellOf(game, column.meaning, language);
        }
        csv += joinCsv(cells, separator).toUtf8();
    }
    return csv;
}

QChar systemListSeparator()
{
#ifdef Q_OS_WIN
    std::array<wchar_t, 4> listed{};
    GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, LOCALE_SLIST, listed.data(), listed.size());
    if (const QChar separator(listed.front()); csvSeparators.contains(separator)) {
        return separator;
    }
#endif
    // Other systems have no such setting, and there Excel goes by the decimal mark.
    return QLocale::system().decimalPoint() == "," ? u';' : u',';
}

Format csvFormat()
{
    return {.id = "csv",
            .name = QCoreApplication::translate("Format", "CSV for a spreadsheet"),
            .suffix = "csv",
            .scopes = ExportScope::Game | ExportScope::Campaign | ExportScope::ListedGames,
            .read = readCsv,
            .write = [](const Journal& journal, const ExportRequest& request) -> Expected<QByteArray> {
                return exportCsv(request.games(journal), currentLanguage(), request.csvSeparator);
            }};
}

} // namespace skylog
