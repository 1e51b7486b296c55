#include "core/journal/merge/parcel.h"

#include "core/journal/journal_limits.h"
#include "core/journal/store/database.h"
#include "core/wording/errors.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace skylog {

void checkGameCount(qint64 count)
{
    if (count > maxImportedGames) {
        refuseInput(0, QCoreApplication::translate(
                           "Journal", "There are too many games. The most that one import can hold: %1.")
                           .arg(maxImportedGames));
    }
}

void checkNoteLength(const QString& note, qint64 line)
{
    if (note.size() > maxNoteLength) {
        refuseInput(line,
                    QCoreApplication::translate(
                        "Journal", "The note “%1” is too long. The most characters that one can hold: %2.")
                        .arg(excerpt(note), QString::number(maxNoteLength)));
    }
}

qint64 Parcel::gameCount() const
{
    qint64 count = std::ssize(games);
    for (const OtherJournal& journal : journals) {
        count += std::ssize(journal.games);
    }
    return count;
}

void Parcel::add(IncomingGame game)
{
    checkGameCount(gameCount() + 1);
    games.push_back(std::move(game));
}

void Parcel::addResult(GameSummary summary)
{
    checkNoteLength(summary.note, 0);
    IncomingGame game{{completedResult(std::move(summary))}};
    if (!game.row.summary.note.isEmpty()) {
        game.notes.append({0, game.row.summary.note});
    }
    add(std::move(game));
}

void refuseInput(qint64 line, const QString& cause)
{
    throw JournalFailure(JournalFault::BadInput, wording::atLine(static_cast<int>(line), cause));
}

QString excerpt(const QString& text)
{
    constexpr qsizetype longest = 40;
    QString shown = text.left(longest).simplified();
    shown.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    return text.size() > longest ? shown + u'…' : shown;
}

bool isEntryId(const QString& text)
{
    static const QRegularExpression id(R"(\A[a-z0-9-]{1,64}\z)");
    return id.match(text).hasMatch();
}

} // namespace skylog
