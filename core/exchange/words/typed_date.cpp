#include "core/exchange/words/typed_date.h"

#include "core/exchange/words/written_date.h"
#include "core/journal/game_query.h"

#include <QRegularExpression>

namespace skylog {

QDate readTypedDate(const QString& text, QDate today, const QLocale& region)
{
    QString words = foldForSearch(text).simplified();
    if (words == "today" || words == "dzis" || words == "dzisiaj") {
        return today;
    }
    if (words == "yesterday" || words == "wczoraj") {
        return today.addDays(-1);
    }
    static const QRegularExpression spaced(R"(^(\d{1,2})[ ,](\d{1,2})(?=[ ,]|$)[ ,]?)");
    static const QRegularExpression dayFirstRunTogether(R"(^([0-3]\d)([01]\d)(20\d\d)$)");
    words.replace(spaced, R"(\1.\2.)").replace(dayFirstRunTogether, R"(\1.\2.\3)");

    const bool monthLeads = region.dateFormat(QLocale::ShortFormat).startsWith('M');
    const auto read = [monthLeads](const QString& whole) {
        const WrittenDate date = readWrittenDate(whole);
        return date.monthFirst.isValid() && (monthLeads || !date.dayFirst.isValid()) ? date.monthFirst
                                                                                     : date.dayFirst;
    };
    if (const QDate date = read(words); date.isValid()) {
        return date;
    }
    // With no year, it is the last such day.
    static const QRegularExpression separator("[-./]");
    const QString mark = separator.match(words).captured();
    const QString opening =
        words.endsWith(mark) && !mark.isEmpty() ? words : words + (mark.isEmpty() ? " " : mark);
    const QDate thisYear = read(opening + QString::number(today.year()));
    return thisYear > today ? read(opening + QString::number(today.year() - 1)) : thisYear;
}

} // namespace skylog
