#pragma once

#include <QStringList>

#include <memory>

namespace skylog {

struct Parcel;

struct ImportCounts {
    int games = 0;     ///< New to the journal, or brought back from the deleted ones.
    int continued = 0; ///< Games and campaigns that the files hold in a later state, or link up.
    int campaigns = 0;
    int notes = 0; ///< Added or changed in games and campaigns that were already there.
    int photos = 0;
    int facts = 0;
    int deleted = 0;    ///< An archive's deleted games, campaigns and photos, which arrive deleted.
    int removed = 0;    ///< Games, campaigns and photos that were deleted there, and so are here.
    int known = 0;      ///< Games that are already there.
    int otherPlays = 0; ///< Plays of other board games, which are left out.

    bool addsNothing() const
    {
        return games + continued + campaigns + notes + photos + facts + deleted + removed == 0;
    }
    bool operator==(const ImportCounts&) const = default;
};

/// Files that have been read and checked, and what they would add.
struct ImportPlan {
    ImportCounts counts;
    /// True also where there is nothing to count, but the journal learns which edits the other one has seen.
    bool writes = false;
    /// The journal's id for each game in the files, new or known.
    QStringList gameIds;
    /// The latest chapter that a new game draws on; ask first if the player has not opened it.
    int chapter = 0;
    /// Records that break a rule part-way. They are kept whole, and open up to that line.
    int brokenRecords = 0;
    /// Sentences about anything odd, each broken record included.
    QStringList warnings;
    std::shared_ptr<const Parcel> parcel;
};

} // namespace skylog
