#include "core/exchange/words/written_date.h"

#include "core/exchange/words/written_amounts.h"
#include "core/journal/game_query.h"

#include <QRegularExpression>

#include <array>

namespace skylog {
namespace {

constexpr int earliestYear = 1970;
constexpr int latestYear = 2199;

QDate dayOf(const QString& year, int month, const QString& day)
{
    const int number = year.toInt() + (year.size() == 2 ? 2000 : 0);
    return number >= earliestYear && number <= latestYear ? QDate(number, month, day.toInt()) : QDate();
}

/// From its English or Polish name, or its Roman numeral. 0 for any other word.
int monthNamed(const QString& word)
{
    static const std::array<QStringList, 12> names{{{"jan", "sty", "i"},
                                                    {"feb", "lut", "ii"},
                                                    {"mar", "mar", "iii"},
                                                    {"apr", "kwi", "iv"},
                                                    {"may", "maj", "v"},
                                                    {"jun", "cze", "vi"},
                                                    {"jul", "lip", "vii"},
                                                    {"aug", "sie", "viii"},
                                                    {"sep", "wrz", "ix"},
                                                    {"oct", "paz", "x"},
                                                    {"nov", "lis", "xi"},
                                                    {"dec", "gru", "xii"}}};
    for (std::size_t index = 0; index < names.size(); ++index) {
        const QStringList& name = names.at(index);
        if (word.startsWith(name[0]) || word.startsWith(name[1]) || word == name[2]) {
            return static_cast<int>(index) + 1;
        }
    }
    return 0;
}

QDate unambiguousDate(const QString& text)
{
    static const QRegularExpression yearFirst(R"(^(\d{4})[-./ ]+(\d{1,2})[-./ ]+(\d{1,2})\.?$)");
    static const QRegularExpression runTogether(R"(^(\d{4})(\d\d)(\d\d)$)");
    static const QRegularExpression dayAndName(
        R"(^(?:[a-z]+,? )?(\d{1,2})(?:st|nd|rd|th|-?go)?(?: of)?[-./ ]*([a-z]+)[-./,' ]*(\d{4}|\d\d)$)");
    static const QRegularExpression nameAndDay(
        R"(^(?:[a-z]+,? )?([a-z]+)[-./ ]*(\d{1,2})(?:st|nd|rd|th)?[-./,' ]+(\d{4}|\d\d)$)");
    static const QRegularExpression yearAndName(R"(^(\d{4})[-./ ]+([a-z]+)[-./ ]+(\d{1,2})$)");
    static const QRegularExpression serial(R"(^([3-9]\d{4})(?:[.,]\d+)?$)");

    for (const QRegularExpression* form : {&yearFirst, &runTogether}) {
        if (const auto found = form->match(text); found.hasMatch()) {
            return dayOf(found.captured(1), found.captured(2).toInt(), found.captured(3));
        }
    }
    if (const auto found = yearAndName.match(text); found.hasMatch()) {
        return dayOf(found.captured(1), monthNamed(found.captured(2)), found.captured(3));
    }
    if (const auto found = dayAndName.match(text); monthNamed(found.captured(2)) > 0) {
        return dayOf(found.captured(3), monthNamed(found.captured(2)), found.captured(1));
    }
    if (const auto found = nameAndDay.match(text); found.hasMatch()) {
        return dayOf(found.captured(3), monthNamed(found.captured(1)), found.captured(2));
    }
    // A spreadsheet's count of days, which shows once a cell loses its date format.
    const auto found = serial.match(text);
    return found.hasMatch() ? QDate(1899, 12, 30).addDays(found.captured(1).toInt()) : QDate();
}

} // namespace

bool isLikelyDay(QDate day)
{
    constexpr int firstEdition = 2019;
    // A day to spare, for a file from another time zone.
    return day.year() >= firstEdition && day <= QDate::currentDate().addDays(1);
}

WrittenDate readWrittenDate(const QString& text)
{
    static const QRegularExpression trailer(
        R"((?: ?r\.?| roku)?(?:(?:t|,? (?:at |o |godz\.? )?)(\d{1,2}:\d\d.*))?$)");
    static const QRegularExpression weekday(
        R"(,? ?\(?\b(?:mon|tue|wed|thu|fri|sat|sun|pon|pn|wt|sr|czw|pia|pt|sob|sb|nd|niedz)[a-z]*\b\.?\)?,?)");
    static const QRegularExpression numbers(R"(^(\d{1,2})([-/.]) ?(\d{1,2})[-/.] ?(\d{4}|\d\d)\.?$)");
    QString day = foldForSearch(text.left(100)).remove(weekday).simplified();
    const auto end = trailer.match(day);
    const QTime time = readTimeOfDay(end.captured(1));
    day.truncate(end.capturedStart());
    if (const auto found = numbers.match(day); found.hasMatch()) {
        const QString first = found.captured(1);
        const QString last = found.captured(4);
        const int middle = found.captured(3).toInt();
        const QDate dayFirst = dayOf(last, middle, first);
        // Nobody who writes dots puts the month first.
        return {dayFirst, found.captured(2) == "." ? dayFirst : dayOf(last, first.toInt(), found.captured(3)),
                last.size() == 2 ? dayOf(first, middle, last) : QDate(), time};
    }
    const QDate date = unambiguousDate(day);
    return {date, date, date, time};
}

} // namespace skylog
