#pragma once

#include "core/journal/merge/families.h"
#include "core/journal/merge/import_plan.h"
#include "core/journal/merge/parcel.h"

#include <functional>

namespace skylog {

/// Works out what a parcel adds to a journal, and then, if asked, adds it. docs/storage.md has the law that
/// it keeps. Throws `JournalFailure`.
class Merge {
public:
    /// `step` is called after each game compared or written and each photo copied. It may throw, to cancel.
    /// `parcel` must outlive the merge.
    Merge(Database& journal, const Parcel& parcel, qint64 now, std::function<void()> step);
    ~Merge() = default;
    Q_DISABLE_COPY_MOVE(Merge)

    /// Without its parcel.
    const ImportPlan& plan() const { return plan_; }
    /// In the transaction in which the merge was made.
    void write();

private:
    using Games = Families<GameVersion>;
    using Campaigns = Families<CampaignVersion>;
    /// Our id for each of another journal's.
    using Ids = QHash<QString, QString>;

    void takePlay(const IncomingGame& incoming);
    void updatePlay(Games::Member& ours, const IncomingGame& incoming);

    bool isOwnBackup(const OtherJournal& other) const;
    void takeJournal(const OtherJournal& other);
    Ids takeGames(const OtherJournal& other);
    Ids takeCampaigns(const OtherJournal& other, const Ids& games);
    void linkGames(const OtherJournal& other, const Ids& games, const Ids& campaigns);
    bool awaitsAnotherVersion(const CampaignVersion& campaign, const CampaignVersion& other);
    void takeFact(const QString& key, const FactVersion& theirs);

    void count(const std::optional<GameVersion>& before, const GameVersion& after, bool arrivedDeleted);
    void count(const std::optional<CampaignVersion>& before, const CampaignVersion& after);
    void warnOnce(const QString& warning);
    void eraseFolded();
    void writePhotoBytes(const OtherJournal& other);

    Database& journal_;
    const Parcel& parcel_;
    qint64 now_;
    std::function<void()> step_;
    ImportPlan plan_;
    Games games_;
    Campaigns campaigns_;
    QMap<QString, FactVersion> facts_;
};

/// Merges one open journal of today's schema into another, whose transaction the caller holds. Photos whose
/// bytes `from` lacks arrive without them. A bookmark on either side still leads to its own version.
void mergeJournal(Database& from, Database& to, qint64 now);

} // namespace skylog
