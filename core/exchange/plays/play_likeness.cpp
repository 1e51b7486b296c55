#include "core/exchange/plays/play_likeness.h"

#include "core/exchange/words/plain_words.h"
#include "core/journal/journal_limits.h"
#include "core/journal/store/rows.h"

#include <algorithm>

namespace skylog {
namespace {

template <typename Value>
int clashOf(const Value& ours, const Value& theirs)
{
    return ours != Value{} && theirs != Value{} && ours != theirs ? 1 : 0;
}

template <typename Value>
void mendField(Value& ours, const Value& theirs, bool overrules)
{
    if (theirs != Value{} && (overrules || ours == Value{})) {
        ours = theirs;
    }
}

bool isDecided(PlayResult result)
{
    return result == PlayResult::Won || isLoss(result);
}

bool resultsClash(PlayResult ours, PlayResult theirs)
{
    const bool differInCauseAlone =
        isLoss(ours) && isLoss(theirs) && (ours == PlayResult::Lost || theirs == PlayResult::Lost);
    return isDecided(ours) && isDecided(theirs) && ours != theirs && !differInCauseAlone;
}

/// Most of the shorter one is unchanged, at its two ends, and no number is: "game 1" is not "game 2".
bool isTouchedUp(const QString& note, const QString& other)
{
    static const QRegularExpression notDigits(R"(\D)");
    const QString ours = plainWords(note);
    const QString theirs = plainWords(other);
    const auto start = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
    const auto end =
        std::mismatch(ours.rbegin(), ours.rend(), theirs.rbegin(), theirs.rend()).first - ours.rbegin();
    // Read in another encoding, a note changes in its accented letters alone.
    const auto asciiOf = [](QString text) {
        return text.removeIf([](QChar letter) { return letter.unicode() > 0x7F; });
    };
    return ((start + end) * 5 >= std::min(ours.size(), theirs.size()) * 3 &&
            QString(ours).remove(notDigits) == QString(theirs).remove(notDigits)) ||
           asciiOf(note) == asciiOf(other);
}

QString mendedNote(const QString& ours, const QString& theirs, bool overrules)
{
    if (theirs.isEmpty() || (!overrules && noteHolds(ours, theirs))) {
        return ours;
    }
    const QString both = overrules || noteHolds(theirs, ours) ? theirs : ours + "\n\n" + theirs;
    return both.size() > maxNoteLength ? ours : both;
}

} // namespace

bool noteHolds(const QString& note, const QString& other)
{
    const QString words = plainWords(other);
    return words.isEmpty() ? note.contains(other.trimmed()) : plainWords(note).contains(words);
}

Clashes clashesOf(const OutsidePlay& play, const GameSummary& stored)
{
    const GameSummary& theirs = play.game;
    const bool sidesClash = play.knowsSide && !stored.city.isEmpty() && stored.damaged != theirs.damaged;
    const bool timesClash =
        stored.time.isValid() && theirs.time.isValid() && std::abs(stored.time.secsTo(theirs.time)) >= 60;
    return {.inSetUp = clashOf(stored.city, theirs.city) + clashOf(stored.threat, theirs.threat) +
                       clashOf(stored.scenario, theirs.scenario) + clashOf(stored.team, theirs.team) +
                       (sidesClash ? 1 : 0) + (resultsClash(stored.result, theirs.result) ? 1 : 0) +
                       (timesClash ? 1 : 0),
            .inLength = clashOf(stored.rounds, theirs.rounds) +
                        clashOf(stored.minutesPlayed(), theirs.minutesPlayed()),
            .inNote = !noteHolds(stored.note, theirs.note) && !noteHolds(theirs.note, stored.note) &&
                      !isTouchedUp(stored.note, theirs.note),
            .inDate = clashOf(stored.date, theirs.date) > 0};
}

QString fingerprintOf(const GameSummary& game)
{
    const auto number = [](const std::optional<int>& known) { return QString::number(known.value_or(-1)); };
    return derivedEntryId(QStringList{game.date.toString(Qt::ISODate), game.time.toString(Qt::ISODate),
                                      game.city, game.damaged ? "damaged" : "", number(game.threat),
                                      game.scenario, game.team.join(' '), resultKey(game.result),
                                      number(game.rounds), number(game.minutesPlayed()),
                                      game.hintsUsed ? "hints" : "", game.note.simplified()}
                              .join('|'));
}

GameSummary mendedWith(GameSummary stored, const OutsidePlay& play, bool overrules)
{
    const GameSummary& theirs = play.game;
    // That a side is normal may only mean that nobody said.
    if (play.knowsSide && (overrules || stored.city.isEmpty())) {
        stored.damaged = theirs.damaged;
    }
    if (stored.city != theirs.city && !theirs.city.isEmpty() && (overrules || stored.city.isEmpty())) {
        stored.city = stored.cityEn = stored.cityPl = theirs.city;
    }
    mendField(stored.date, theirs.date, overrules);
    mendField(stored.time, theirs.time, overrules);
    mendField(stored.threat, theirs.threat, overrules);
    mendField(stored.scenario, theirs.scenario, overrules);
    mendField(stored.team, theirs.team, overrules);
    mendField(stored.rounds, theirs.rounds, overrules);
    mendField(stored.hintsUsed, theirs.hintsUsed, overrules);
    if (stored.minutesPlayed() != theirs.minutesPlayed()) {
        mendField(stored.secondsPlayed, theirs.secondsPlayed, overrules);
    }
    const bool saysMore =
        !isDecided(stored.result) || (stored.result == PlayResult::Lost && isLoss(theirs.result));
    if (stored.stated == StatedResult::None && isDecided(theirs.result) &&
        (saysMore || (overrules && resultsClash(stored.result, theirs.result)))) {
        stored.result = theirs.result;
    }
    stored.note = mendedNote(stored.note, theirs.note, overrules);
    return stored;
}

} // namespace skylog
