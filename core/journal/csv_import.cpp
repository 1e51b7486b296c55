#include "core/journal/csv_columns.h"
#include "core/journal/csv_table.h"
#include "core/journal/database.h"
#include "core/journal/journal_limits.h"
#include "core/journal/parcel.h"
#include "core/journal/play_words.h"
#include "core/journal/written_date.h"
#include "core/record/notation.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace skylog {
namespace {

constexpr int rowsSearchedForHeader = 30;

template <typename Meaning, std::size_t count>
QHash<QString, Meaning> csvDictionary(const std::array<CsvWord<Meaning>, count>& words)
{
    QHash<QString, Meaning> dictionary;
    for (const auto& word : words) {
        const QStringList others = QString(word.others).split('|', Qt::SkipEmptyParts);
        for (const QString& spelling : others + QStringList{word.english, word.polish}) {
            dictionary.insert(plainWords(spelling), word.meaning);
        }
    }
    return dictionary;
}

struct CsvLayout {
    QChar separator;
    CsvRow header;
    QMap<CsvColumn, qsizetype> positions;
};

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

/// One row's cells, by their meaning.
class CsvGame {
    Q_DECLARE_TR_FUNCTIONS(CsvGame)

public:
    CsvGame(const CsvLayout& layout, CsvRow row) : layout_(&layout), row_(std::move(row))
    {
        if (row_.cells.size() > layout.header.cells.size()) {
            refuseInput(row_.line, tr("“%1” stands beyond the last column. Give it a heading, or put "
                                      "quotation marks around any text that holds a “%2”.")
                                       .arg(excerpt(row_.cells.last()), layout.separator));
        }
        if (const QString written = value(CsvColumn::Date); !written.isEmpty()) {
            date_ = readWrittenDate(written);
            if (!date_.isReadable()) {
                refuse(CsvColumn::Date, tr("In column “%1”, “%2” is not a date. Write it as 2026-12-25."));
            }
        }
    }

    const WrittenDate& date() const { return date_; }

    GameSummary summary(bool dayFirst, bool monthFirst) const
    {
        static const auto results = csvDictionary(csvResults);
        static const auto sides = csvDictionary(csvSides);
        static const auto answers = csvDictionary(csvAnswers);
        const QString city = value(CsvColumn::City).simplified().left(maxNameLength);
        const QString cityId = cityNamed(city);
        const auto minutes = number(CsvColumn::Minutes, maxMinutes);
        return {.id = id(),
                .date = day(dayFirst, monthFirst),
                .city = cityId.isEmpty() ? city : cityId,
                .damaged = word(CsvColumn::Side, sides, false,
                                tr("In column “%1”, “%2” is not understood. Write normal or damaged.")),
                .threat = number(CsvColumn::Threat, maxThreat),
                .scenario = scenario(),
                .team = team(),
                .result =
                    word(CsvColumn::Result, results, PlayResult::Unknown,
                         tr("In column “%1”, “%2” is not understood. Write won or lost, or leave it empty.")),
                .rounds = number(CsvColumn::Rounds, maxRounds),
                .secondsPlayed = minutes ? std::optional(*minutes * 60) : std::nullopt,
                .hintsUsed = word(CsvColumn::Hints, answers, false,
                                  tr("In column “%1”, “%2” is not understood. Write yes or no.")),
                .note = text(CsvColumn::Notes)};
    }

private:
    QString text(CsvColumn column) const
    {
        return unguardedCell(row_.cells.value(layout_->positions.value(column, -1)));
    }

    /// Empty for the ways in which people write "nothing".
    QString value(CsvColumn column) const
    {
        static const QStringList blanks{"", "n a", "na", "null", "none", "nan", "brak", "b d"};
        const QString cell = text(column).trimmed();
        // A spreadsheet saves "####" for nothing, but shows it for a value that did not fit.
        return !cell.startsWith("##") && blanks.contains(plainWords(cell)) ? QString() : cell;
    }

    [[noreturn]] void refuse(CsvColumn column, const QString& sentence) const
    {
        refuseInput(row_.line,
                    sentence.arg(excerpt(layout_->header.cells.value(layout_->positions.value(column))),
                                 excerpt(text(column))));
    }

    QDate day(bool dayFirst, bool monthFirst) const
    {
        if (date_.dayFirst != date_.monthFirst && dayFirst == monthFirst) {
            refuse(CsvColumn::Date, tr("In column “%1”, the dates do not show whether the day or the month "
                                       "comes first in “%2”. Write them as 2026-12-25."));
        }
        return dayFirst ? date_.dayFirst : date_.monthFirst;
    }

    std::optional<int> number(CsvColumn column, int most) const
    {
        static const QRegularExpression whole(
            R"(^\+?(\d{1,6}|\d{1,3} \d{3})(?:[.,]0{1,2})?(?: ?min\w*\.?)?$)");
        const QString cell = foldForSearch(value(column)).simplified();
        if (cell.isEmpty()) {
            return std::nullopt;
        }
        const auto found = whole.match(cell);
        const int read = found.captured(1).remove(' ').toInt();
        if (!found.hasMatch() || read > most) {
            refuse(column, tr("In column “%1”, “%2” is not a whole number from 0 to %3.")
                               .replace("%3", QString::number(most)));
        }
        return read;
    }

    template <typename Meaning>
    Meaning word(CsvColumn column, const QHash<QString, Meaning>& dictionary, Meaning blank,
                 const QString& complaint) const
    {
        const QString cell = value(column);
        if (!cell.isEmpty() && !dictionary.contains(plainWords(cell))) {
            refuse(column, complaint);
        }
        return dictionary.value(plainWords(cell), blank);
    }

    QString scenario() const
    {
        QString name = plainWords(value(CsvColumn::Scenario)).replace(' ', '-');
        if (name.isEmpty()) {
            return {};
        }
        const auto ability = abilityById((name.startsWith("the-") ? name.sliced(4) : name).toStdString());
        if (!ability || infoOf(*ability).kind != AbilityKind::Scenario) {
            refuse(CsvColumn::Scenario, tr("In column “%1”, “%2” is not spelt as a record spells it."));
        }
        return QString::fromStdString(spell(*ability));
    }

    QStringList team() const
    {
        static const QRegularExpression between(R"([\s,;]+)");
        QStringList members;
        for (const QString& name : foldForSearch(value(CsvColumn::Team)).split(between, Qt::SkipEmptyParts)) {
            const auto member = read<TeamMember>(name.toStdString());
            if (!member || members.size() == maxTeamSize) {
                refuse(CsvColumn::Team, tr("In column “%1”, “%2” is not spelt as a record spells it."));
            }
            members << QString::fromStdString(spell(*member));
        }
        return members;
    }

    /// Empty for a row's own number: another sheet has the same numbers for other games.
    QString id() const
    {
        const QString written = value(CsvColumn::Id).toLower();
        const bool numbering = written.size() < 8 && written.toInt() != 0;
        return isEntryId(written) && !numbering ? written : QString();
    }

    const CsvLayout* layout_;
    CsvRow row_;
    WrittenDate date_;
};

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

} // namespace

void readCsv(const QString& text, Parcel& parcel)
{
    const CsvLayout layout = findCsvLayout(text);
    std::vector<CsvGame> rows;
    // The whole column decides whether 01/02/2026 is in January or February.
    bool dayFirst = true;
    bool monthFirst = true;
    splitCsv(text, layout.separator, [&](CsvRow row) {
        if (row.line > layout.header.line && row.cells != layout.header.cells &&
            !row.cells.first().startsWith("# ")) {
            const WrittenDate& date = rows.emplace_back(layout, std::move(row)).date();
            dayFirst = dayFirst && (date.dayFirst.isValid() || !date.isReadable());
            monthFirst = monthFirst && (date.monthFirst.isValid() || !date.isReadable());
        }
        return std::ssize(rows) <= maxImportedGames;
    });

    OutsidePlays plays;
    QHash<QString, QString> contentsById;
    QSet<QString> strangeCities;
    for (const CsvGame& row : rows) {
        GameSummary game = row.summary(dayFirst, monthFirst);
        const QString content = contentOfRow(game);
        // A row that was copied to start a new one still has the old one's id.
        if (game.id.isEmpty() || contentsById.value(game.id, content) != content) {
            game.id = plays.idFor(content);
        }
        contentsById.insert(game.id, content);
        if (!game.city.isEmpty() && cityNamed(game.city).isEmpty() && strangeCities.size() < 10 &&
            !strangeCities.contains(game.city)) {
            strangeCities << game.city;
            parcel.warnings << QCoreApplication::translate(
                                   "Journal",
                                   "The city “%1” is not from the box, and is kept as it was typed.")
                                   .arg(excerpt(game.city));
        }
        parcel.addResult(std::move(game));
    }
}

} // namespace skylog
