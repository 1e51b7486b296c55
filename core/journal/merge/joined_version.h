#pragma once

#include "core/journal/merge/versions.h"

namespace skylog {

/// Where two versions of one family come from.
enum class Meeting : std::uint8_t {
    TwoJournals,
    OneJournal, ///< They lay side by side, so to delete one was not to delete the other.
};

// One version with all that either holds, under our id; or none, if they can only be kept side by side.
// Its content is the same whichever is ours, and joining it with either again changes nothing.

std::optional<GameVersion> joined(const GameVersion& ours, const GameVersion& theirs, Meeting meeting);
/// Both must name their games by the ids of one journal.
std::optional<CampaignVersion> joined(const CampaignVersion& ours, const CampaignVersion& theirs,
                                      Meeting meeting);

/// Every piece of both, whichever is later; or ours, if that would be too long.
QList<WrittenEntry> unitedEntries(const QList<WrittenEntry>& ours, const QList<WrittenEntry>& theirs);

} // namespace skylog
