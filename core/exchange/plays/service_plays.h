#pragma once

#include "core/exchange/plays/play_words.h"
#include "core/exchange/reading.h"

#include <QSet>

namespace skylog {

/// What BG Stats and BoardGameGeek files have in common, for one such file.
class ServicePlays {
    Q_DECLARE_TR_FUNCTIONS(ServicePlays)

public:
    explicit ServicePlays(Reading& reading) : reading_(&reading) {}

    /// A play with its note, and its set-up where the words are plain. `ids` are the services', in any file.
    OutsidePlay begin(QStringList ids, const QString& board, const QString& comments);
    /// For a play that has no id.
    QString idFor(const QString& content) { return ids_.idFor(content); }
    /// A comment from a forum, with no tags and no entities left in it.
    QString withoutMarkup(const QString& comments);

    /// Counts a play in which the file's owner had no part, and says whether it is left out.
    bool leavesOutAnothersPlay();
    void noteAWinner() { hasAWinner_ = true; }
    void noteUnusedDetails();
    /// Sets the time played, or says why not. 0 is how both services write "not entered".
    void takeMinutes(const QString& written, int plays, OutsidePlay& play);
    /// Call it after the last play.
    void finish();

private:
    Reading* reading_;
    PlayIds ids_;
    QSet<QString> marksSeen_;
    bool hasAWinner_ = false;
};

/// How the journal knows a BoardGameGeek play. One entry may stand for several.
QString bggPlayId(qulonglong number, int copy = 1);

} // namespace skylog
