#include "core/exchange/plays/play_words.h"
#include "core/exchange/sheets/column_meanings.h"
#include "core/exchange/sheets/column_report.h"
#include "core/exchange/sheets/headings.h"
#include "core/exchange/sheets/sheet_dates.h"
#include "core/exchange/words/plain_words.h"
#include "core/journal/journal_limits.h"
#include "core/rules/position/setup.h"

#include <algorithm>

namespace skylog {
namespace {

/// A row's id comes from this, as it has since the first release, so that every journal gives it the same
/// one.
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

class SheetReader {
    Q_DECLARE_TR_FUNCTIONS(SheetReader)

public:
    SheetReader(const QString& text, Reading& reading)
        : reading_(&reading),
          sheet_(findSheet(text, reading)),
          columns_(meaningsOfColumns(sheet_, reading.choices))
    {
        const auto named = std::ranges::find_if(columns_, [](const SheetColumn& column) {
            return column.meaning() == CsvColumn::Notes &&
                   senseOfHeading(column.name()).meanings.contains(CsvColumn::Notes);
        });
        mainNotes_ = named == columns_.end() ? columnMeaning(columns_, CsvColumn::Notes) : &*named;
    }
    ~SheetReader() = default;
    Q_DISABLE_COPY_MOVE(SheetReader)

    void read()
    {
        const std::vector<const CsvRow*> games = rowsOfGames();
        for (const SheetColumn& column : columns_) {
            reportColumn(column, games.empty() && column.meaning() == CsvColumn::Game ? everyRow() : games,
                         *reading_);
        }
        QStringList days;
        for (const CsvRow* row : games) {
            days << valueOf(CsvColumn::Date, *row);
        }
        const SheetColumn* dayColumn = columnMeaning(columns_, CsvColumn::Date);
        const SheetDates dates(dayColumn == nullptr ? QString() : dayColumn->name(), days, *reading_);
        checkChoices();
        checkForResults();
        for (const CsvRow* row : games) {
            add(playOf(*row, dates));
        }
        orderWithinDays();
    }

private:
    std::vector<const CsvRow*> everyRow() const
    {
        std::vector<const CsvRow*> rows;
        for (const CsvRow& row : sheet_.rows) {
            rows.push_back(&row);
        }
        return rows;
    }

    QString valueOf(CsvColumn meaning, const CsvRow& row) const
    {
        const SheetColumn* column = columnMeaning(columns_, meaning);
        return column == nullptr ? QString() : column->valueIn(row);
    }

    bool fits(CsvColumn meaning, const CsvRow& row) const
    {
        OutsidePlay unused;
        return std::ranges::any_of(columns_, [&](const SheetColumn& column) {
            const QString value = column.meaning() == meaning ? column.valueIn(row) : QString();
            return !value.isEmpty() && column.take(value, unused) <= CellFit::Partly;
        });
    }

    /// A row of units or totals, or a footnote, has none of the cells that make a game.
    bool isGame(const CsvRow& row, bool isPastGames) const
    {
        static const QRegularExpression digit(R"(\d)");
        const QString day = valueOf(CsvColumn::Date, row);
        if (looksLikeDate(day) || fits(CsvColumn::Id, row)) {
            return true;
        }
        if (isSummaryRow(row) || day.startsWith('#') || (!day.isEmpty() && senseOfHeading(day).isSure)) {
            return false;
        }
        const QString result = valueOf(CsvColumn::Result, row);
        const bool hasCity = fits(CsvColumn::City, row);
        // Below the games there may be a second table, of counts.
        if (isPastGames || (result.contains(digit) && !fits(CsvColumn::Result, row))) {
            return hasCity && fits(CsvColumn::Result, row) && !result.contains(digit);
        }
        return hasCity || fits(CsvColumn::Result, row) || isOurTitle(valueOf(CsvColumn::Game, row)) ||
               (!result.isEmpty() && (day.isEmpty() || day.contains(digit)));
    }

    std::vector<const CsvRow*> rowsOfGames()
    {
        const auto isOthers = [this](const CsvRow& row) {
            const QString title = valueOf(CsvColumn::Game, row);
            return !title.isEmpty() && !isOurTitle(title);
        };
        const bool hasOtherGames = std::ranges::any_of(sheet_.rows, isOthers);
        bool isPastGames = false;
        std::vector<const CsvRow*> games;
        for (const CsvRow& row : sheet_.rows) {
            if (isOthers(row) && !isSummaryRow(row)) {
                ++reading_->parcel.otherPlays;
                reading_->remarks.add(tr("Plays of other games are left out."), row.line);
            } else if (!isGame(row, isPastGames)) {
                isPastGames = !games.empty();
                reading_->remarks.add(tr("Rows that are not games, such as totals, are left out."), row.line);
            } else if (hasOtherGames && valueOf(CsvColumn::Game, row).isEmpty() &&
                       !fits(CsvColumn::City, row)) {
                reading_->remarks.add(tr("Plays that name no game are left out."), row.line);
            } else {
                isPastGames = false;
                games.push_back(&row);
            }
        }
        return games;
    }

    /// Throws, unless the player wants the file anyway.
    void object(qint64 line, const QString& cause) const
    {
        reading_->report.hasUnreadCells = true;
        if (!reading_->choices.anyway) {
            refuseInput(line, cause);
        }
    }

    void checkChoices() const
    {
        for (const QString& key : reading_->choices.columns.keys()) {
            const auto isIt = [&key](const SheetColumn& column) {
                return ImportChoices::keyOf(column.name()) == key;
            };
            if (key.size() > 2 && std::ranges::none_of(columns_, isIt)) {
                reading_->remarks.add(tr("No column “%1” holds anything here.").arg(excerpt(key)));
            }
        }
    }

    void checkForResults() const
    {
        if (columnMeaning(columns_, CsvColumn::Result) != nullptr) {
            return;
        }
        // A log of many games often has none.
        if (columnMeaning(columns_, CsvColumn::Game) == nullptr) {
            object(sheet_.header.line,
                   tr("The table has no Result column. Say which one holds the results."));
        }
        reading_->remarks.add(tr("No column holds the results, so they stay unknown."));
    }

    /// Why the cell stops the import, with "%1" for its column and "%2" for its text. Empty if it does not.
    static QString objectionTo(CsvColumn meaning, CellFit fit)
    {
        if (meaning == CsvColumn::Result && fit == CellFit::NotAtAll) {
            return tr("In column “%1”, “%2” is not understood. Say whether it means won, lost or unknown.");
        }
        if (fit != CellFit::BadNumber) {
            return {};
        }
        const int most = meaning == CsvColumn::Threat   ? maxThreat
                         : meaning == CsvColumn::Rounds ? maxRounds
                                                        : maxMinutes;
        return tr("In column “%1”, “%2” is not a whole number from 0 to %3.")
            .replace("%3", QString::number(most));
    }

    /// Gives what belongs in the note.
    QString takeCell(const SheetColumn& column, const CsvRow& row, const SheetDates& dates,
                     OutsidePlay& play) const
    {
        const QString value = column.valueIn(row);
        const CsvColumn meaning = column.meaning();
        if (value.isEmpty() || meaning == CsvColumn::LeftOut) {
            return {};
        }
        const auto about = [&](const QString& sentence) {
            return sentence.arg(excerpt(column.name()), excerpt(column.textIn(row)));
        };
        CellFit fit = meaning == CsvColumn::Date ? CellFit::Whole : column.take(value, play);
        const QString objection =
            meaning == CsvColumn::Date ? dates.take(value, play.game) : objectionTo(meaning, fit);
        if (!objection.isEmpty()) {
            object(row.line, about(objection));
            fit = CellFit::NotAtAll;
        }
        if (fit == CellFit::AsTyped) {
            reading_->remarks.add(
                QCoreApplication::translate("Journal",
                                            "The city “%1” is not from the box, and is kept as it was typed.")
                    .arg(excerpt(value)));
        } else if (meaning == CsvColumn::Campaign) {
            reading_->remarks.add(
                QCoreApplication::translate("Journal", "A table cannot bring campaigns, so new games arrive "
                                                       "as single games. An archive brings both."));
        } else if (fit != CellFit::Whole && meaning != CsvColumn::Id) {
            reading_->remarks.add(
                fit == CellFit::Partly
                    ? tr("What column “%1” says besides is kept in the note.").arg(excerpt(column.name()))
                    : about(tr("In column “%1”, “%2” is not understood, and is kept in the note.")),
                row.line);
            return column.name() + ": " + column.textIn(row).trimmed();
        }
        return {};
    }

    void takeEmptyResult(const CsvRow& row, GameSummary& game) const
    {
        const SheetColumn* results = columnMeaning(columns_, CsvColumn::Result);
        if (results == nullptr || game.result != PlayResult::Unknown || fits(CsvColumn::Result, row)) {
            return;
        }
        if (results->hasOnlyTicks() &&
            std::ranges::count(columns_, CsvColumn::Result, &SheetColumn::meaning) == 1) {
            game.result = results->asksIfLost() ? PlayResult::Won : PlayResult::Lost;
            reading_->remarks.add(
                tr("An empty cell in column “%1” is read as “no”.").arg(excerpt(results->name())), row.line);
        } else {
            reading_->remarks.add(tr("With no result given, it stays unknown."), row.line);
        }
    }

    OutsidePlay playOf(const CsvRow& row, const SheetDates& dates) const
    {
        // A spreadsheet makes every row as wide as the widest, so this one was typed, and may have shifted.
        if (!sheet_.header.cells.isEmpty() && row.cells.size() > sheet_.header.width) {
            object(row.line, tr("“%1” stands beyond the last column. Give it a heading, or put "
                                "quotation marks around any text that holds a “%2”.")
                                 .arg(excerpt(row.cells.last()), sheet_.separator));
        }
        OutsidePlay play{.line = row.line};
        QStringList notes;
        QStringList asides;
        for (const SheetColumn& column : columns_) {
            if (column.meaning() != CsvColumn::Notes) {
                asides << takeCell(column, row, dates, play);
            } else if (const QString text = column.textIn(row); !text.isEmpty()) {
                notes << (&column == mainNotes_ ? text : column.name() + ": " + text);
            }
        }
        asides.removeAll(QString());
        play.game.note = (notes + asides).join('\n');
        takeEmptyResult(row, play.game);
        if (columnMeaning(columns_, CsvColumn::Date) != nullptr && !play.game.date.isValid()) {
            reading_->remarks.add(tr("With no date given, it stays unknown."), row.line);
        }
        return play;
    }

    void add(OutsidePlay play)
    {
        const QString content = contentOfRow(play.game);
        // A row that was copied to start a new one still has the old one's id.
        if (!play.ids.isEmpty() && contentsById_.value(play.ids.first(), content) != content) {
            play.ids.clear();
        }
        play.isFromSkylog = !play.ids.isEmpty();
        play.game.id = play.isFromSkylog ? play.ids.first() : ids_.idFor(content);
        contentsById_.insert(play.game.id, content);
        reading_->add(std::move(play));
    }

    /// In a sheet that starts with the newest day, the upper of one day's games is the later one too.
    void orderWithinDays() const
    {
        QList<QDate> days;
        for (const OutsidePlay& play : reading_->plays) {
            days << (play.game.date.isValid() ? QList{play.game.date} : QList<QDate>());
        }
        if (days.isEmpty() || days.first() == days.last() || !std::ranges::is_sorted(days, std::greater())) {
            return;
        }
        QHash<QDate, int> places;
        std::for_each(reading_->plays.rbegin(), reading_->plays.rend(),
                      [&places](OutsidePlay& play) { play.game.placeInDay = ++places[play.game.date]; });
    }

    Reading* reading_;
    Sheet sheet_;
    std::vector<SheetColumn> columns_;
    const SheetColumn* mainNotes_ = nullptr; ///< The others go into the note under their headings.
    QHash<QString, QString> contentsById_;
    PlayIds ids_;
};

} // namespace

void readCsv(const ImportFile& file, Reading& reading)
{
    SheetReader(file.text, reading).read();
}

} // namespace skylog
