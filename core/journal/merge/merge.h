#pragma once

#include "core/journal/merge/import_plan.h"
#include "core/journal/merge/parcel.h"

#include <QHash>
#include <QSet>

#include <functional>

namespace skylog {

/// Works out what a parcel adds to a journal, and then, if asked, adds it. Nothing that the journal holds is
/// ever replaced by something that does not contain it. Throws `JournalFailure`.
class Merge {
public:
    /// `step` is called after each game compared or written and each photo copied. It may throw, to cancel.
    Merge(Database& journal, const Parcel& parcel, qint64 now, std::function<void()> step);

    /// Without its parcel.
    const ImportPlan& plan() const { return plan_; }
    /// In the transaction in which the merge was made.
    void write();

private:
    struct PlannedPhoto {
        PhotoRow row;
        QString archive;
    };

    void takeCampaign(StoredCampaign theirs);
    void takeGame(const IncomingGame& incoming);
    void addGame(GameRow row, const IncomingGame& incoming);
    void joinGame(GameRow ours, const IncomingGame& incoming);
    void takeNotes(const QString& gameId, const QList<Note>& theirs, bool counted);
    void takePhotos(const QString& gameId, const IncomingGame& incoming);
    void takeFact(const QString& key, const QString& value);
    void planGame(GameRow row);
    QString campaignFor(const GameSummary& theirs) const;
    std::optional<GameRow> gameSoFar(const QString& id) const;
    void writePhotos();

    Database& journal_;
    qint64 now_;
    std::function<void()> step_;
    ImportPlan plan_;
    std::vector<GameRow> games_; ///< In the files' order, which lists keep within a day.
    QHash<QString, std::size_t> gameIndex_;
    QHash<QString, QMap<int, QString>> notes_;
    QList<PlannedPhoto> photos_;
    QHash<QString, StoredReview> reviews_;
    QSet<QString> photoIds_;
    QHash<QString, StoredCampaign> campaigns_;
    QHash<QString, QString> campaignCopies_;
    QSet<QString> newCampaigns_;
    QMap<QString, QString> facts_;
};

/// Adds all that `from` holds. The caller holds the transaction.
void mergeJournal(Database& from, Database& to, qint64 now);

} // namespace skylog
