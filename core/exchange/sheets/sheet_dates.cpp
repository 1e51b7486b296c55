#include "core/exchange/sheets/sheet_dates.h"

#include "core/exchange/words/plain_words.h"

#include <algorithm>

namespace skylog {
namespace {

WrittenDate dateInYear(const QString& value, int year)
{
    static const auto twoNumbers = wholly(R"((\d\d?([-./])\d\d?)\.?)");
    const WrittenDate whole = readWrittenDate(value);
    if (whole.isReadable() || year == 0) {
        return whole;
    }
    const auto found = twoNumbers.match(value);
    return readWrittenDate((found.hasMatch() ? found.captured(1) + found.captured(2) : value + ' ') +
                           QString::number(year));
}

bool lacksOnlyYear(const QString& value)
{
    constexpr int leapYear = 2024;
    return !readWrittenDate(value).isReadable() && dateInYear(value, leapYear).isReadable();
}

} // namespace

bool looksLikeDate(const QString& value)
{
    return readWrittenDate(value).isReadable() || lacksOnlyYear(value);
}

SheetDates::SheetDates(const QString& heading, const QStringList& values, Reading& reading)
    : year_(reading.choices.year), order_(reading.choices.dateOrder)
{
    QList<WrittenDate> turning;
    QString example;
    for (const QString& value : values) {
        const WrittenDate date = dateInYear(value, year_);
        if (date.dayFirst != date.monthFirst ||
            (date.yearFirst.isValid() && date.yearFirst != date.dayFirst)) {
            turning << date;
            example = example.isEmpty() ? value : example;
        }
        if ((year_ != 0 || !date.isReadable()) && !reading.report.datesLackYear) {
            reading.report.datesLackYear = lacksOnlyYear(value);
        }
    }
    reading.report.datesCanTurn = !turning.isEmpty();
    if (order_ || turning.isEmpty()) {
        return;
    }
    findOrder(heading, turning, example.contains('-'));
    if (order_) {
        reading.remarks.add(tr("Dates are read so that “%1” is %2.")
                                .arg(excerpt(example), turning.first().in(*order_).toString(Qt::ISODate)));
    }
}

void SheetDates::findOrder(const QString& heading, const QList<WrittenDate>& dates, bool hasDashes)
{
    using enum DateOrder;
    static const auto polish = anyWordOf("data|dzien|kiedy");
    const auto areValid = [&dates](DateOrder order) {
        return std::ranges::all_of(dates,
                                   [order](const WrittenDate& date) { return date.in(order).isValid(); });
    };
    const auto areLikely = [&dates](DateOrder order) {
        return std::ranges::all_of(dates,
                                   [order](const WrittenDate& date) { return isLikelyDay(date.in(order)); });
    };
    const QString words = plainWords(heading);
    if (areLikely(YearFirst) && !areLikely(DayFirst) && !areLikely(MonthFirst)) {
        order_ = YearFirst;
    } else if (areLikely(YearFirst) && hasDashes) {
        yearMayLead_ = true;
    } else if (areValid(DayFirst) != areValid(MonthFirst)) {
        order_ = areValid(DayFirst) ? DayFirst : MonthFirst;
    } else if (areValid(DayFirst) &&
               (words.contains("mm dd") || words.contains("dd mm") || words.contains(polish))) {
        order_ = words.contains("mm dd") ? MonthFirst : DayFirst;
    }
}

QString SheetDates::take(const QString& value, GameSummary& game) const
{
    const WrittenDate date = dateInYear(value, year_);
    if (!order_ && (date.dayFirst != date.monthFirst || (yearMayLead_ && date.yearFirst != date.dayFirst))) {
        return tr("In column “%1”, the dates do not show whether the day, the month or the year comes first "
                  "in “%2”. Say which, or write them as 2026-12-25.");
    }
    // A year of four digits stays the year, whatever the other rows do.
    const bool hasOneReading = !date.yearFirst.isValid() && date.dayFirst == date.monthFirst;
    game.date = hasOneReading ? date.dayFirst : date.in(order_.value_or(DateOrder::DayFirst));
    if (!game.date.isValid()) {
        return lacksOnlyYear(value) && year_ == 0
                   ? tr("In column “%1”, “%2” has no year. Say which it is, or write the date as 2026-12-25.")
                   : tr("In column “%1”, “%2” is not a date. Write it as 2026-12-25.");
    }
    // Spreadsheets add midnight to a bare date.
    game.time = date.time == QTime(0, 0) ? QTime() : date.time;
    return {};
}

} // namespace skylog
