#include "core/exchange/sheets/sheet.h"

#include "core/exchange/sheets/headings.h"
#include "core/exchange/words/plain_words.h"
#include "core/exchange/words/result_words.h"
#include "core/exchange/words/set_up_words.h"
#include "core/journal/journal_limits.h"
#include "core/journal/store/database.h"

#include <algorithm>

namespace skylog {
namespace {

constexpr int rowsSearchedForHeader = 30;

class SheetText {
    Q_DECLARE_TR_FUNCTIONS(SheetText)
};

struct HeaderGuess {
    QChar separator{};
    CsvRow header{};
    int firstLine = 0; ///< Of the table, with its header if it has one.
    int marks = 0;
};

bool isWrittenDay(const QString& cell)
{
    return cell.toInt() == 0 && readWrittenDate(cell).isReadable();
}

/// How many of a date, a city, our title and a result the row has. Two make it a game.
int gameMarksOf(const CsvRow& row)
{
    const QStringList cells = row.cells.mid(0, columnsRead);
    const auto has = [&cells](const auto& test) { return std::ranges::any_of(cells, test) ? 1 : 0; };
    const auto isResult = [](const QString& cell) {
        return !readResult(cell).value_or(WrittenResult{.saysMore = true}).saysMore;
    };
    const int named = has(isWrittenDay) +
                      has([](const QString& cell) { return !readSetUp(cell.left(100)).city.isEmpty(); });
    return cells.size() < 2 || named == 0 ? 0 : named + has(isOurTitle) + has(isResult);
}

int headingMarksOf(const CsvRow& row, const ImportChoices& choices)
{
    QList<CsvColumn> meanings;
    int marks = 0;
    for (const QString& cell : row.cells.mid(0, columnsRead)) {
        const auto chosen = choices.columns.constFind(ImportChoices::keyOf(cell));
        const HeadingSense sense =
            chosen == choices.columns.constEnd() ? senseOfHeading(cell) : HeadingSense{{*chosen}, true};
        if (!sense.meanings.isEmpty() && !meanings.contains(sense.meanings.first())) {
            meanings << sense.meanings.first();
            marks += sense.isSure ? 4 : 3;
        }
    }
    return meanings.size() < 2 ? 0 : marks;
}

/// The row above the first game that names the most columns; failing that, the one right above it.
HeaderGuess guessHeader(QStringView text, QChar separator, const ImportChoices& choices)
{
    HeaderGuess best;
    CsvRow above;
    int rowsLeft = rowsSearchedForHeader;
    const auto look = [&](CsvRow row) {
        const int game = gameMarksOf(row);
        if (const int marks = game == 0 ? headingMarksOf(row, choices) : 0; marks > best.marks) {
            best = {separator, row, row.line, marks};
        }
        if (game > 1 && best.marks == 0) {
            const bool hasHeader = above.cells.size() > 1 && gameMarksOf(above) == 0;
            best = {separator, hasHeader ? above : CsvRow{}, above.cells.size() > 1 ? above.line : row.line,
                    game};
        }
        if (!std::ranges::all_of(row.cells, saysNothing)) {
            above = std::move(row);
        }
        return --rowsLeft > 0 && game < 2;
    };
    // Under the wrong separator, quotes may seem unclosed.
    attempt([&] { splitCsv(text, separator, look); });
    return best;
}

HeaderGuess findHeader(QStringView text, const ImportChoices& choices)
{
    HeaderGuess best;
    for (const QChar separator : csvSeparators) {
        if (HeaderGuess guess = guessHeader(text, separator, choices); guess.marks > best.marks) {
            best = std::move(guess);
        }
    }
    return best;
}

/// Empty, a rule or a code fence, or Excel's note of the separator.
bool isDecoration(const CsvRow& row)
{
    static const auto frame = wholly(R"(sep=.?|```\w*|\[/?code\]|[-=+|:\s]*)");
    return row.cells.first().contains(frame) &&
           std::all_of(row.cells.begin() + 1, row.cells.end(), saysNothing);
}

/// A quotation mark at the start of one note and another at the end of a later one enclose the rows between.
bool swallowsRows(const CsvRow& row, QChar separator)
{
    return std::ranges::any_of(row.cells, [separator](const QString& cell) {
        const QStringList lines =
            cell.contains('\n') ? cell.left(maxNoteLength).split('\n').sliced(1) : QStringList();
        return std::ranges::any_of(lines, [separator](const QString& line) {
            return gameMarksOf({.cells = line.split(separator)}) > 1;
        });
    });
}

/// A ditto mark stands for the cell above it.
void repeatDittos(CsvRow& row, const CsvRow& above)
{
    static const auto ditto = wholly(R"(-? ?(?:"|''|\|\||//|,,|〃) ?-?|[Dd]itto|[Jj]\.?w\.?)");
    for (qsizetype index = 0; index < row.cells.size(); ++index) {
        if (const QString& cell = row.cells[index];
            cell.size() > 1 && cell.size() < 7 && cell.contains(ditto)) {
            row.cells[index] = above.cells.value(index);
        }
    }
}

void takeRow(CsvRow row, Sheet& sheet, Remarks& remarks)
{
    checkGameCount(std::ssize(sheet.rows) + 1);
    if (row.cells.size() == sheet.header.cells.size() &&
        std::ranges::is_permutation(row.cells.mid(0, columnsRead), sheet.header.cells.mid(0, columnsRead))) {
        refuseInput(row.line, SheetText::tr("Another table starts here, with its columns in another order. "
                                            "Save it as a file of its own."));
    }
    if (row.cells.size() > columnsRead) {
        row.cells.resize(columnsRead);
        remarks.add(
            SheetText::tr("Whatever stands beyond column %1 is left out.").arg(columnLetter(columnsRead - 1)),
            row.line);
    }
    if (row.hasStrayQuote) {
        remarks.add(SheetText::tr("A quotation mark that encloses no cell is kept as text."), row.line);
    }
    if (row.hasLooseText) {
        remarks.add(SheetText::tr("The text after the last column is read as part of the note."), row.line);
    }
    if (swallowsRows(row, sheet.separator)) {
        remarks.add(SheetText::tr("A cell in quotation marks runs on over lines that look like games. If "
                                  "they are games, remove the mark that opens here."),
                    row.line);
    }
    if (!sheet.rows.empty()) {
        repeatDittos(row, sheet.rows.back());
    }
    sheet.rows.push_back(std::move(row));
}

} // namespace

Sheet findSheet(const QString& text, Reading& reading)
{
    const HeaderGuess found = findHeader(text, reading.choices);
    if (found.marks == 0) {
        refuseInput(0, QCoreApplication::translate(
                           "Journal", "This is not a record, an archive, a BG Stats or BoardGameGeek file, "
                                      "or a table with columns such as Date, City and Result."));
    }
    Sheet sheet{found.separator, found.header};
    const qsizetype last = sheet.header.width - 1;
    const bool endsInNotes =
        senseOfHeading(sheet.header.cells.value(last)).meanings.contains(CsvColumn::Notes);
    const auto take = [&](CsvRow row) {
        if (row.line == sheet.header.line || row.cells == sheet.header.cells || isDecoration(row)) {
            return true;
        }
        if (row.line < found.firstLine) {
            reading.remarks.add(SheetText::tr("What stands above the table is left out."), row.line);
        } else {
            takeRow(std::move(row), sheet, reading.remarks);
        }
        return true;
    };
    splitCsv(text, sheet.separator, take, endsInNotes ? last : -1);
    return sheet;
}

bool startsWithHeadings(const QString& text)
{
    constexpr int threeSureHeadings = 12;
    return findHeader(QStringView(text).left(text.indexOf('\n')).left(1000), {}).marks >= threeSureHeadings;
}

bool isSummaryRow(const CsvRow& row)
{
    static const QRegularExpression summary(
        R"(^(?:\d{4} )?(?:(?:sub|grand )?totals?|sum|summary|average|avg|mean|median|count|overall|win (?:rate|ratio|percentage)|winrate|wins|losses|games played|razem|suma|lacznie|ogolem|sredni[ao]?|podsumowanie|liczba|procent|skutecznosc|wygrane|wygranych|przegrane|przegranych)\b)");
    const auto first = std::ranges::find_if_not(row.cells, saysNothing);
    static const QRegularExpression count(
        R"(^\d+ (?:wins|losses|games|plays|wygranych|wygrane|przegranych|przegrane|partii|partie|gier)$)");
    const auto isCount = [](const QString& cell) { return cell.left(100).toLower().contains(count); };
    const bool sumsUp = first != row.cells.end() && (plainWords(first->left(100)).contains(summary) ||
                                                     std::ranges::any_of(row.cells, isCount));
    return sumsUp && std::ranges::none_of(row.cells, isWrittenDay);
}

} // namespace skylog
