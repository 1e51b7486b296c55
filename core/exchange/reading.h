#pragma once

#include "core/exchange/format.h"
#include "core/journal/merge/parcel.h"

namespace skylog {

// Each reader adds to the parcel, or throws `JournalFailure` with the place and the cause.

/// Tells the format by the file's content.
void readFile(const QString& path, Parcel& parcel);
/// Any format but the archive. `suffix` is that of the file's name, and settles doubtful cases.
void readBytes(const QByteArray& bytes, const QString& suffix, Parcel& parcel);

void readCsv(const ImportFile& file, Parcel& parcel);
void readBgStats(const ImportFile& source, Parcel& parcel);

} // namespace skylog
