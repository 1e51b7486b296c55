#pragma once

#include "core/journal/journal.h"
#include "core/journal/merge/import_plan.h"
#include "core/journal/merge/parcel.h"

#include <QSet>

namespace skylog {

/// All that a journal holds now, as an archive of it would. It must outlive the parcel, which takes its
/// photos.
Parcel parcelOf(const Journal& journal);
ImportPlan mergeInto(Journal& journal, const Parcel& parcel);
/// By way of an archive's file.
ImportCounts carry(const Journal& from, Journal& to);

/// A sorted line for each game, campaign and fact. It has no ids, which each journal gives for itself.
QStringList portraitOf(const Journal& journal);
/// Each single thing that a player has entered, wherever it is: a move, a paragraph, a photo, a step, a
/// result.
QSet<QString> thingsIn(const Parcel& parcel);

} // namespace skylog
