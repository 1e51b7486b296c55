#include "core/exchange/export.h"
#include "core/exchange/reading.h"
#include "core/exchange/sheets/csv_columns.h"
#include "core/exchange/sheets/csv_table.h"

#include <QCoreApplication>
#include <QLocale>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace skylog {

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
            const QString cell = csvCellOf(game, column.meaning, language);
            const bool isNumber =
                QList{CsvColumn::Date, CsvColumn::Threat, CsvColumn::Rounds, CsvColumn::Minutes}.contains(
                    column.meaning);
            cells << (isNumber ? cell : guardedCell(cell));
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
