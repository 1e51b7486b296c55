#include "core/exchange/format.h"
#include "core/journal/journal.h"
#include "core/journal/merge/parcel.h"
#include "core/journal/store/storage.h"
#include <QCoreApplication>

namespace skylog {

Format archiveFormat()
{
    return {
        .id = "archive",
        .name = QCoreApplication::translate("Format", "Archive, with photos"),
        .suffix = "skylog-archive",
        .scopes = ExportScope::WholeJournal,
        .recognises = [](const ImportFile& file) { return file.text.startsWith("SQLite format 3"); },
        .read = [](const ImportFile& file, Parcel& parcel) { readArchive(file.path, parcel); },
        .copy = [](const Journal& journal, const QString& path) { return journal.storage().copyTo(path); }};
}

} // namespace skylog
