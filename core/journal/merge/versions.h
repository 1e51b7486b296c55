#pragma once

#include "core/journal/merge/lineage.h"
#include "core/journal/store/rows.h"

#include <functional>

namespace skylog {

// A game or a campaign with all that it owns, as one journal has it. The versions that began as one are a
// family. Each journal names them as it met them, so an id means nothing in another journal.
// Whatever takes a `Database` throws `JournalFailure`.

/// The names of parts. They are stored, so they never change.
namespace part {

inline constexpr auto play = "play"; ///< The record or the tracks; or all that is known of a bare result.
inline constexpr auto undone = "undone";
inline constexpr auto stated = "stated";
inline constexpr auto when = "when";
inline constexpr auto duration = "duration";
inline constexpr auto campaign = "campaign";
inline constexpr auto deleted = "deleted";
inline constexpr auto name = "name";
inline constexpr auto steps = "steps";

QString ofEntry(const WrittenEntry& entry, const char* field);
QString ofPhoto(const PhotoRow& photo, const char* field);

} // namespace part

struct GameVersion {
    static constexpr auto table = "game";
    static constexpr auto mainPart = part::play;

    GameRow row{};
    QString campaignFamily{};
    QList<WrittenEntry> entries{};
    QList<PhotoRow> photos{};
    QStringList identities{};
    std::optional<StoredReview> review{};
    Lineages lineages{}; ///< Left empty in a game that is new from a file, to keep a large import quick.

    static std::optional<GameVersion> find(Database& database, const QString& id);
    /// Without its photos' bytes.
    void put(Database& database) const;

    const QString& id() const { return row.summary.id; }
    const QString& family() const { return row.origin.isEmpty() ? id() : row.origin; }
    bool isDeleted() const { return row.summary.deleted; }
    void rename(const QString& newId, const QString& newFamily);
    Parts parts() const;
    /// Whether it has the same content and lineages.
    bool matches(const GameVersion& other) const;
};

struct CampaignVersion {
    static constexpr auto table = "campaign";
    static constexpr auto mainPart = part::steps;

    StoredCampaign row{};
    QList<WrittenEntry> entries{};
    Lineages lineages{};

    static std::optional<CampaignVersion> find(Database& database, const QString& id);
    void put(Database& database) const;

    const QString& id() const { return row.bookmark.id; }
    const QString& family() const { return row.origin.isEmpty() ? id() : row.origin; }
    bool isDeleted() const { return row.deleted; }
    void rename(const QString& newId, const QString& newFamily);
    Parts parts() const;
    bool matches(const CampaignVersion& other) const;
};

struct FactVersion {
    std::optional<QString> value{}; ///< Empty if it was never set, or removed.
    Lineage lineage{};

    static FactVersion find(Database& database, const QString& key);
    bool operator==(const FactVersion&) const = default;
};

/// How the `play` part is spelt.
QString playTextOf(const GameRow& row);
/// How a fact is spelt as a part, which its key names.
QString factPartOf(const std::optional<QString>& value);
/// True for a key such as that of the open game, which each computer keeps for itself.
bool isLocalFact(const QString& key);

/// Runs `change`, and adds what it did to the game or campaign with this id to its lineages. A change that is
/// made otherwise is never lost, but another journal will keep the older value beside it.
void editOwner(Database& database, const QString& id, const std::function<void()>& change);
/// Sets or removes a fact in the same way.
void editFact(Database& database, const QString& key, const std::optional<QString>& value);

} // namespace skylog
