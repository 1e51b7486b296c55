#pragma once

#include "core/journal/merge/versions.h"

#include <QMap>

#include <vector>

namespace skylog {

/// A game from a record, a sheet or another program.
struct IncomingGame {
    GameRow row{};
    QList<Note> notes{};
    QStringList identities{}; ///< What other programs and files know the play by. They are added to ours.
    bool mends = false;       ///< For a result: its details and note replace those of our result with its id.
};

/// All that an archive or an open journal holds, but for its photos' bytes, which are fetched one at a time.
struct OtherJournal {
    std::vector<GameVersion> games{};
    std::vector<CampaignVersion> campaigns{};
    QMap<QString, FactVersion> facts{};
    QString path{};
    Database* open = nullptr; ///< In place of the path.
};

/// What some files hold, in the journal's terms.
struct Parcel {
    std::vector<IncomingGame> games{};
    std::vector<OtherJournal> journals{};
    int otherPlays = 0;
    int brokenRecords = 0;
    QStringList warnings{};

    /// Those in its journals too.
    qint64 gameCount() const;
    /// Throws past the limit on games.
    void add(IncomingGame game);
    /// A game that is known by its result alone. Throws if its note is past the limit.
    void addResult(GameSummary summary);
};

OtherJournal readJournal(Database& database);
/// Adds to the parcel, or throws `JournalFailure`.
void readArchive(const QString& path, Parcel& parcel);

/// These throw past their limits.
void checkGameCount(qint64 count);
void checkNoteLength(const QString& note, qint64 line);
/// Throws `BadInput`. Line 0 is the file as a whole.
[[noreturn]] void refuseInput(qint64 line, const QString& cause);
/// What was typed, cut short and on one line, for a message.
QString excerpt(const QString& text);
/// Lower-case letters, digits and hyphens, as a record's id is.
bool isEntryId(const QString& text);

} // namespace skylog
