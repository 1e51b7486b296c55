#pragma once

#include "core/exchange/file_report.h"
#include "core/exchange/format.h"
#include "core/exchange/import_choices.h"
#include "core/exchange/plays/outside_play.h"
#include "core/exchange/remarks.h"
#include "core/journal/merge/parcel.h"

namespace skylog {

/// One file on its way in.
struct Reading {
    const ImportChoices& choices;
    Parcel& parcel; ///< Records and archives go straight here, with those of the other files.
    std::vector<OutsidePlay> plays{}; ///< Results wait here, to be matched with the journal's.
    Remarks remarks{};
    FileReport report{};

    /// Throws past the limits. Warns of a day on which nobody can have played.
    void add(OutsidePlay play);
};

// Each of these adds to the reading, or throws `JournalFailure` with the line and the cause.

/// Tells the format by the file's content.
void readFile(const QString& path, Reading& reading);
/// Any format but the archive. `suffix` is that of the file's name, and settles doubtful cases.
void readBytes(const QByteArray& bytes, const QString& suffix, Reading& reading);

void readCsv(const ImportFile& file, Reading& reading);
void readBgStats(const ImportFile& source, Reading& reading);

} // namespace skylog
