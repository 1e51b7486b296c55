#include "core/exchange/reading.h"
#include "core/journal/journal.h"
#include "core/journal/store/storage.h"
#include "core/record/record_text.h"

#include <QCoreApplication>

namespace skylog {
namespace {

QStringList unreadableRecordsIn(const Journal& journal)
{
    return journal.storage().ask([](Database& database) {
        QStringList warnings;
        database.each("SELECT game, header || events FROM record", {}, [&warnings](const QSqlQuery& row) {
            if (std::holds_alternative<SyntaxError>(parseRecord(row.value(1).toString().toStdString()))) {
                warnings << QCoreApplication::translate(
                                "Format",
                                "The record of game %1 cannot be read. The archive holds it as it is.")
                                .arg(row.value(0).toString());
            }
        });
        return warnings;
    });
}

} // namespace

Format archiveFormat()
{
    return {
        .id = "archive",
        .name = QCoreApplication::translate("Format", "Archive, with photos"),
        .suffix = "skylog-archive",
        .scopes = ExportScope::WholeJournal,
        .recognises = [](const ImportFile& file) { return file.text.startsWith("SQLite format 3"); },
        .read = [](const ImportFile& file, Reading& reading) { readArchive(file.path, reading.parcel); },
        .copy = [](const Journal& journal, const QString& path) { return journal.storage().copyTo(path); },
        .warnings = unreadableRecordsIn};
}

} // namespace skylog
