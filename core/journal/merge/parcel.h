#pragma once

#include "core/journal/store/rows.h"

#include <QMap>

#include <vector>

namespace skylog {

struct IncomingGame {
    GameRow row{};
    QList<Note> notes{};
    QList<PhotoRow> photos{};
    QString archive{};        ///< The path of the archive that it comes from, which holds its photos' bytes.
    QStringList identities{}; ///< What other programs and files know the play by. They are added to ours.
    bool mends = false;       ///< For a result: its details and note replace those of our result with its id.
    std::optional<StoredReview> review{};
};

/// What some files hold, in the journal's terms.
struct Parcel {
    std::vector<IncomingGame> games{};
    QList<StoredCampaign> campaigns{};
    QMap<QString, QString> facts{};
    int otherPlays = 0;
    int brokenRecords = 0;
    QStringList warnings{};

    /// Throws past the limit on games.
    void add(IncomingGame game);
    /// A game that is known by its result alone. Throws if its note is past the limit.
    void addResult(GameSummary summary);
};

/// Adds to the parcel, or throws `JournalFailure`.
void readArchive(const QString& path, Parcel& parcel);

/// Throws past the limit.
void checkGameCount(qint64 count);
/// Throws `BadInput`. Line 0 is the file as a whole.
[[noreturn]] void refuseInput(qint64 line, const QString& cause);
/// What was typed, cut short and on one line, for a message.
QString excerpt(const QString& text);
/// Lower-case letters, digits and hyphens, as a record's id is.
bool isEntryId(const QString& text);

} // namespace skylog
