#include "core/exchange/plays/play_words.h"
#include "core/exchange/reading.h"
#include "core/exchange/sheets/csv_game.h"
#include "core/journal/store/database.h"
#include "core/wording/errors.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace skylog {
namespace {

constexpr int rowsSearchedForHeader = 30;
constexpr int mostCsvWarnings = 10;

QMap<CsvColumn, qsizetype> csvPositionsIn(const CsvRow& row)
{
    static const auto columns = csvDictionary(csvColumns);
    QMap<CsvColumn, qsizetype> positions;
    for (qsizetype index = row.cells.size() - 1; index >= 0; --index) {
        if (const auto found = columns.find(plainWords(row.cells[index].left(100))); found != columns.end()) {
            positions.insert(*found, index);
        }
    }
    return positions;
}

/// The header is the row that names the most columns, under whichever separator lets it name the most.
CsvLayout findCsvLayout(const QString& text)
{
    CsvLayout best;
    for (const QChar separator : QStringView(u",;\t|")) {
        int rowsLeft = rowsSearchedForHeader;
        // Under the wrong separator, quotes may seem unclosed.
        attempt([&] {
            splitCsv(text, separator, [&](const CsvRow& row) {
                if (const auto positions = csvPositionsIn(row); positions.size() > best.positions.size()) {
                    best = {separator, row, positions};
                }
                return --rowsLeft > 0;
            });
        });
    }
    if (best.positions.size() < 2) {
        refuseInput(0, QCoreApplication::translate(
                           "Journal", "This is not a record, an archive, a BG Stats or BoardGameGeek file, "
                                      "or a table with columns such as Date, City and Result."));
    }
    if (!best.positions.contains(CsvColumn::Result)) {
        refuseInput(best.header.line,
                    QCoreApplication::translate("Journal", "The table has no Result column."));
    }
    return best;
}

/// What tells apart the games of rows with no id. It leaves out whatever saving the file again may change.
QString contentOfRow(const GameSummary& game)
{
    static const QRegularExpression fragile("[^a-z0-9]");
    return QStringList{
        game.date.toString(Qt::ISODate),           game.city,
        QString::number(game.threat.value_or(-1)), resultKey(game.result),
        QString::number(game.rounds.value_or(-1)), QString::number(game.secondsPlayed.value_or(-1)),
        game.note.toLower().remove(fragile)}
        .join('|');
}

std::vector<CsvGame> csvRowsOf(const QString& text, const CsvLayout& layout)
{
    std::vector<CsvGame> rows;
    splitCsv(text, layout.separator, [&](CsvRow row) {
        if (row.line > layout.header.line && row.cells != layout.header.cells &&
            !row.cells.first().startsWith("# ")) {
            checkGameCount(std::ssize(rows) + 1);
            rows.emplace_back(layout, std::move(row));
        }
        return true;
    });
    return rows;
}

} // namespace

void readCsv(const ImportFile& file, Parcel& parcel)
{
    const CsvLayout layout = findCsvLayout(file.text);
    const std::vector<CsvGame> rows = csvRowsOf(file.text, layout);
    // The whole column decides whether 01/02/2026 is in January or February.
    const auto allRead = [&rows](QDate WrittenDate::* reading) {
        return std::ranges::all_of(rows, [reading](const CsvGame& row) {
            return !row.date().isReadable() || (row.date().*reading).isValid();
        });
    };
    const bool dayFirst = allRead(&WrittenDate::dayFirst);
    const bool monthFirst = allRead(&WrittenDate::monthFirst);

    OutsidePlays plays;
    QHash<QString, QString> contentsById;
    QStringList warnings;
    const auto warn = [&warnings](const QString& warning) {
        if (warnings.size() < mostCsvWarnings && !warnings.contains(warning)) {
            warnings << warning;
        }
    };
    for (const CsvGame& row : rows) {
        if (!row.isGame()) {
            warn(wording::atLine(row.line(),
                                 QCoreApplication::translate(
                                     "Journal", "The row has no date, city or result, and is left out.")));
            continue;
        }
        GameSummary game = row.summary(dayFirst, monthFirst);
        const QString content = contentOfRow(game);
        // A row that was copied to start a new one still has the old one's id.
        if (game.id.isEmpty() || contentsById.value(game.id, content) != content) {
            game.id = plays.idFor(content);
        }
        contentsById.insert(game.id, content);
        if (!game.city.isEmpty() && cityNamed(game.city).isEmpty()) {
            warn(QCoreApplication::translate(
                     "Journal", "The city “%1” is not from the box, and is kept as it was typed.")
                     .arg(excerpt(game.city)));
        }
        if (row.namesACampaign()) {
            warn(QCoreApplication::translate("Journal",
                                             "A table cannot bring campaigns, so new games arrive as "
                                             "single games. An archive brings both."));
        }
        parcel.addResult(std::move(game));
    }
    parcel.warnings << warnings;
}

} // namespace skylog
