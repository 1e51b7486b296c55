#include "core/exchange/sheets/column_meanings.h"

#include "core/exchange/sheets/headings.h"
#include "core/exchange/sheets/sheet_dates.h"
#include "core/exchange/words/plain_words.h"
#include "core/exchange/words/result_words.h"
#include "core/exchange/words/set_up_words.h"

#include <QSet>

#include <algorithm>
#include <functional>

namespace skylog {
namespace {

constexpr std::size_t rowsSampled = 200;
constexpr int earliestHourOfPlay = 6;

using SheetRows = std::vector<const CsvRow*>;

/// How well a column is known to have a meaning, from the least.
enum class Claim : std::uint8_t { None, ByHeadingAlone, ByValuesAlone, ByBoth, BySureHeading };

/// What few other columns could hold, so that it tells the meaning under any heading.
bool isTelling(CsvColumn meaning, const QString& value, const OutsidePlay& read)
{
    switch (meaning) {
    case CsvColumn::Date: return value.toInt() == 0;
    case CsvColumn::City: return true;
    case CsvColumn::Result:
        return !readAnswer(value) && (read.game.result == PlayResult::Won || isLoss(read.game.result)) &&
               plainWords(value) != "me" && plainWords(value) != "ja";
    case CsvColumn::Side: return readSetUp(value).damaged.has_value();
    case CsvColumn::Threat: return readSetUp(value).threat.has_value();
    case CsvColumn::Scenario: return !read.game.scenario.isEmpty();
    case CsvColumn::Team: return !read.game.team.isEmpty() && value.contains(' ');
    case CsvColumn::Notes: return value.count(' ') > 1 && value.front().isLetter();
    default: return false;
    }
}

class ColumnGuesser {
public:
    ColumnGuesser(const Sheet& sheet, const ImportChoices& choices) : choices_(&choices)
    {
        for (const CsvRow& row : sheet.rows) {
            if (!isSummaryRow(row)) {
                rows_.push_back(&row);
            }
        }
        nameColumns(sheet);
    }

    std::vector<SheetColumn> guess()
    {
        // The rows of other games and of totals would blur the rest.
        findTitles();
        if (const SheetColumn* titles = columnMeaning(columns_, CsvColumn::Game)) {
            narrowTo([titles](const CsvRow* row) { return isOurTitle(titles->valueIn(*row)); });
        }
        assign({CsvColumn::Date});
        if (const SheetColumn* dates = columnMeaning(columns_, CsvColumn::Date)) {
            narrowTo([dates](const CsvRow* row) { return looksLikeDate(dates->valueIn(*row)); });
        }
        using enum CsvColumn;
        assign(
            {Result, City, Side, Threat, Rounds, Time, Minutes, Scenario, Team, Campaign, Hints, Id, Notes});
        for (SheetColumn& column : columns_) {
            column.setMeaning(column.meaning(), rows_);
        }
        return columns_;
    }

private:
    struct ValueCounts {
        int filled = 0;
        int fitting = 0;
        int telling = 0;
        bool hasBaseCity = false;
        bool countsRows = true;
    };

    void nameColumns(const Sheet& sheet)
    {
        std::vector<bool> filled;
        for (const CsvRow& row : sheet.rows) {
            filled.resize(std::max(filled.size(), static_cast<std::size_t>(row.cells.size())));
            for (qsizetype index = 0; index < row.cells.size(); ++index) {
                filled[index] = filled[index] || !row.cells[index].isEmpty();
            }
        }
        QSet<QString> headings;
        for (const QString& heading : sheet.header.cells) {
            headings << ImportChoices::keyOf(heading);
        }
        const bool isOwnSheet = std::ranges::all_of(csvColumns, [&headings](const auto& own) {
            return headings.contains(ImportChoices::keyOf(own.english)) ||
                   headings.contains(ImportChoices::keyOf(own.polish));
        });
        QSet<QString> seen{QString()};
        for (qsizetype index = 0;
             index <
             std::max<qsizetype>(std::ssize(filled), std::min(sheet.header.cells.size(), columnsRead));
             ++index) {
            const QString heading = sheet.header.cells.value(index).simplified();
            const QString letter = columnLetter(index);
            const QString name = seen.contains(ImportChoices::keyOf(heading)) ? letter : heading;
            seen << ImportChoices::keyOf(heading);
            const HeadingSense sense = senseOfHeading(heading);
            // A column with no result in it yet is still the one for results.
            if ((index < std::ssize(filled) && filled[index]) || sense.meanings.contains(CsvColumn::Result)) {
                addColumn({index, name, *choices_, isOwnSheet},
                          headings.contains(letter.toLower()) ? name : letter, sense);
            }
        }
    }

    void addColumn(SheetColumn column, const QString& letter, const HeadingSense& sense)
    {
        for (const QString& key : {ImportChoices::keyOf(letter), ImportChoices::keyOf(column.name())}) {
            if (choices_->columns.contains(key)) {
                column.setMeaning(choices_->columns.value(key), {});
                chosen_ << columns_.size();
            }
        }
        columns_.push_back(std::move(column));
        senses_.push_back(sense);
    }

    void narrowTo(const std::function<bool(const CsvRow*)>& isKept)
    {
        if (std::ranges::any_of(rows_, isKept)) {
            std::erase_if(rows_, std::not_fn(isKept));
        }
    }

    bool isOpen(std::size_t place) const
    {
        return !chosen_.contains(place) && columns_[place].meaning() == CsvColumn::LeftOut;
    }

    /// Evenly spaced, since the way that a sheet is kept changes over the years.
    SheetRows sample() const
    {
        SheetRows some;
        for (std::size_t index = 0; index < rows_.size(); index += (rows_.size() / rowsSampled) + 1) {
            some.push_back(rows_[index]);
        }
        return some;
    }

    bool holdsTitles(std::size_t place) const
    {
        static const auto numbering =
            wholly(R"((?:game|gra|partia|play|nr|no|g)? ?[\d ]*|campaign.*|kampania.*|standard|solo)");
        const SheetColumn& column = columns_[place];
        const bool isNamed = senses_[place].meanings.contains(CsvColumn::Game);
        const SheetRows rows = isNamed || senses_[place].meanings.isEmpty() ? rows_ : SheetRows();
        const auto isOurs = [&](const CsvRow* row) {
            const QString value = column.valueIn(*row);
            return isOurTitle(value) && (isNamed || readSetUp(besideOurTitle(value)).rest.isEmpty());
        };
        if (std::ranges::any_of(rows, isOurs)) {
            return true;
        }
        // A log of other games alone, unless the sheet shows itself to be about this one.
        return isNamed && std::ranges::none_of(sample(), [&](const CsvRow* row) {
                   const QString words = plainWords(column.valueIn(*row));
                   return (!words.isEmpty() && words.contains(numbering)) ||
                          std::ranges::any_of(row->cells, [](const QString& cell) {
                              return isBaseCity(readSetUp(cell.left(100)).city);
                          });
               });
    }

    void findTitles()
    {
        for (std::size_t place = 0; place < columns_.size(); ++place) {
            if (columnMeaning(columns_, CsvColumn::Game) == nullptr && isOpen(place) && holdsTitles(place)) {
                columns_[place].setMeaning(CsvColumn::Game, {});
            }
        }
    }

    static ValueCounts countValues(SheetColumn column, CsvColumn meaning, const SheetRows& rows)
    {
        column.setMeaning(meaning, rows);
        ValueCounts found;
        for (const CsvRow* row : rows) {
            const QString value = column.valueIn(*row);
            if (value.isEmpty()) {
                continue;
            }
            OutsidePlay read;
            CellFit fit = meaning == CsvColumn::Date && looksLikeDate(value) ? CellFit::Whole
                                                                             : column.take(value, read);
            // Under "Time", 1:05 is how long it took.
            if (meaning == CsvColumn::Time && (read.game.time.hour() < earliestHourOfPlay)) {
                fit = CellFit::NotAtAll;
            }
            ++found.filled;
            found.fitting += fit == CellFit::Whole || fit == CellFit::Partly ? 1 : 0;
            found.telling += fit == CellFit::Whole && isTelling(meaning, value, read) ? 1 : 0;
            found.hasBaseCity = found.hasBaseCity || isBaseCity(read.game.city);
            found.countsRows = found.countsRows && value.toInt() == found.filled;
        }
        return found;
    }

    Claim claimOf(std::size_t place, CsvColumn meaning, const SheetRows& rows) const
    {
        static const auto tile = anyWordOf("city|miasto|map|mapa|board|plansza");
        const HeadingSense& sense = senses_[place];
        const bool isNamed = sense.meanings.contains(meaning);
        const ValueCounts found = countValues(columns_[place], meaning, rows);
        const int needed =
            meaning == CsvColumn::Id ? 1 : (found.filled + (meaning == CsvColumn::Time ? 2 : 1)) / 2;
        const bool fits = found.filled > 0 && found.fitting >= needed;
        if (isNamed && sense.isSure) {
            return fits                       ? Claim::BySureHeading
                   : meaning == CsvColumn::Id ? Claim::None
                                              : Claim::ByHeadingAlone;
        }
        // "London" under "Location" may be where the player lives, and 1, 2, 3 under "Round" numbers the
        // rows.
        if ((meaning == CsvColumn::City && !found.hasBaseCity &&
             !plainWords(columns_[place].name()).contains(tile)) ||
            (meaning == CsvColumn::Rounds && found.countsRows && found.filled > 1)) {
            return Claim::None;
        }
        if (isNamed && (fits || found.filled == 0)) {
            return fits ? Claim::ByBoth : Claim::ByHeadingAlone;
        }
        return found.telling * 2 > found.filled ? Claim::ByValuesAlone : Claim::None;
    }

    /// Notes and characters may take several columns, and wins and losses one each.
    bool hasRoomFor(std::size_t place, CsvColumn meaning) const
    {
        const SheetColumn* first = columnMeaning(columns_, meaning);
        if (first == nullptr || meaning == CsvColumn::Notes || meaning == CsvColumn::Team) {
            return true;
        }
        SheetColumn second = columns_[place];
        second.setMeaning(meaning, {});
        return first->asksYesOrNo() && second.asksYesOrNo() && first->asksIfLost() != second.asksIfLost();
    }

    void assign(const QList<CsvColumn>& meanings)
    {
        struct Offer {
            Claim claim;
            std::size_t place;
            CsvColumn meaning;
        };
        const SheetRows rows = sample();
        std::vector<Offer> offers;
        for (const CsvColumn meaning : meanings) {
            for (std::size_t place = 0; place < columns_.size(); ++place) {
                offers.push_back(
                    {isOpen(place) ? claimOf(place, meaning, rows) : Claim::None, place, meaning});
            }
        }
        std::ranges::stable_sort(offers, std::greater(), &Offer::claim);
        for (const Offer& offer : offers) {
            const bool isSecondGuess = offer.claim == Claim::ByValuesAlone &&
                                       offer.meaning == CsvColumn::Notes &&
                                       columnMeaning(columns_, CsvColumn::Notes) != nullptr;
            if (offer.claim != Claim::None && !isSecondGuess && isOpen(offer.place) &&
                hasRoomFor(offer.place, offer.meaning)) {
                columns_[offer.place].setMeaning(offer.meaning, rows);
            }
        }
    }

    const ImportChoices* choices_;
    SheetRows rows_;
    std::vector<SheetColumn> columns_;
    std::vector<HeadingSense> senses_;
    QSet<std::size_t> chosen_;
};

} // namespace

std::vector<SheetColumn> meaningsOfColumns(const Sheet& sheet, const ImportChoices& choices)
{
    return ColumnGuesser(sheet, choices).guess();
}

const SheetColumn* columnMeaning(const std::vector<SheetColumn>& columns, CsvColumn meaning)
{
    const auto found = std::ranges::find(columns, meaning, &SheetColumn::meaning);
    return found == columns.end() ? nullptr : &*found;
}

} // namespace skylog
