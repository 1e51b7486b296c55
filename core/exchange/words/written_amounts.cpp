#include "core/exchange/words/written_amounts.h"

#include "core/exchange/words/plain_words.h"
#include "core/journal/game_query.h"

#include <QHash>

#include <cmath>

namespace skylog {
namespace {

/// Three digits after a comma or a point could be thousands.
constexpr auto writtenNumber = R"((\d[.,]?\d*e\+?\d+|(?:\d+ \d{3}|\d+)(?:[.,]\d{1,2})?))";

double numberOf(QString written)
{
    return written.remove(' ').replace(',', '.').toDouble();
}

QString withoutHedges(const QString& text)
{
    static const QRegularExpression hedge(R"(^(?:[+~≈]|(?:about|approx|around|ca|okolo|ok)\.?) ?|[+?]$)");
    return foldForSearch(text.left(60)).simplified().remove(hedge);
}

std::optional<double> clockDuration(const QString& text, DurationUnit unit)
{
    constexpr int fewestMinutesOnAClock = 10; // No game takes ten hours.
    // A spreadsheet shows 0:45 as 12:45:00 AM, and 45:30 as 45:30:00.
    static const auto clock = wholly(R"((\d{1,3}):([0-5]\d)(?::([0-5]\d))? ?(am|h|godz\.?|min\.?)?)");
    const auto found = clock.match(text);
    if (!found.hasMatch()) {
        return std::nullopt;
    }
    const int first = found.captured(1).toInt() % (found.captured(4) == "am" ? 12 : 1000);
    const int sixtieths = (first * 60) + found.captured(2).toInt();
    const int third = found.captured(3).toInt();
    const bool endsInSeconds =
        (unit.endsInSeconds && found.captured(3).isEmpty()) || (first >= fewestMinutesOnAClock && third == 0);
    return endsInSeconds ? sixtieths : (sixtieths * 60) + third;
}

} // namespace

std::optional<double> readCount(const QString& text)
{
    static const auto counted = wholly(
        QString(
            R"((?:(?:threat|level|lvl|poziom|zagrozenie|round|runda|tl?|r|l)[ .:]*){0,2}(-?)%1\.?(?:st|nd|rd|th)? ?(?:/ ?4|rounds?|rund[ay]?|turns?|tur[ay]?|[*★⭐]|stars?)?)")
            .arg(writtenNumber));
    static const auto stars = wholly("([★⭐*]+)☆*|☆+");
    const QString written = withoutHedges(text);
    if (const auto found = counted.match(written); found.hasMatch()) {
        return numberOf(found.captured(1) + found.captured(2));
    }
    if (const qsizetype roman = QStringList{"i", "ii", "iii", "iv"}.indexOf(written); roman >= 0) {
        return static_cast<double>(roman + 1);
    }
    const auto found = stars.match(written);
    return found.hasMatch() ? std::optional(static_cast<double>(found.capturedLength(1))) : std::nullopt;
}

DurationUnit durationUnitOf(const QString& heading)
{
    static const auto minutes = anyWordOf(R"(min\w*|mm?)");
    static const auto hours = anyWordOf(R"(hours?|hrs?|h|godz\w*)");
    static const auto seconds = anyWordOf(R"(sec\w*|sek\w*|ss?)");
    const QString words = plainWords(heading);
    if (words.contains(minutes)) {
        return {.endsInSeconds = words.contains(seconds)};
    }
    return {.seconds = words.contains(hours) ? 3600 : words.contains(seconds) ? 1 : 60};
}

std::optional<double> readDuration(const QString& text, DurationUnit unit)
{
    constexpr int fewestBrokenMinutes = 10; // A bare 1.5 may well be hours.
    static const auto bare = wholly(QString("(-?)") + writtenNumber);
    static const auto withUnits = wholly(
        QString(
            R"((?=\d)(?:%1 ?(?:hours?|hrs?|h|godz\w*|g)\.? ?(?:and |i )?)?(?:%1 ?(?:min\w*|m|')?\.? ?)?(?:(\d\d?) ?(?:se[ck]\w*|s)\.?)?)")
            .arg(writtenNumber));
    static const QRegularExpression secondsAlone(R"(^(\d+) ?(?:se[ck]\w*|s)\.?$)");
    static const QHash<QString, double> spelt{
        {"an hour", 3600},      {"hour", 3600},        {"godzina", 3600},         {"godzine", 3600},
        {"half an hour", 1800}, {"pol godziny", 1800}, {"poltorej godziny", 5400}};

    const QString written = withoutHedges(text);
    if (const auto found = bare.match(written); found.hasMatch()) {
        const double count = numberOf(found.captured(1) + found.captured(2));
        const bool doubtful = unit.seconds == 60 && count < fewestBrokenMinutes && count != std::floor(count);
        return doubtful ? std::nullopt : std::optional(count * unit.seconds);
    }
    if (const auto found = secondsAlone.match(written); found.hasMatch()) {
        return numberOf(found.captured(1));
    }
    if (const auto found = withUnits.match(written); found.hasMatch()) {
        return (numberOf(found.captured(1)) * 3600) + (numberOf(found.captured(2)) * 60) +
               numberOf(found.captured(3));
    }
    return spelt.contains(written) ? spelt.value(written) : clockDuration(written, unit);
}

QTime readTimeOfDay(const QString& text)
{
    static const auto clock = wholly(
        R"((\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?(?:([ap])\.?m\.?)?(?: ?(?:z|utc|gmt|[-+]\d\d:?\d\d))?)");
    const auto found = clock.match(text.left(40).simplified().toLower());
    if (!found.hasMatch()) {
        return {};
    }
    const int hour = found.captured(1).toInt();
    return {found.captured(4).isEmpty() ? hour : (hour % 12) + (found.captured(4) == "p" ? 12 : 0),
            found.captured(2).toInt(), found.captured(3).toInt()};
}

} // namespace skylog
