#include "core/exchange/reading.h"

#include "core/journal/journal_limits.h"
#include "core/journal/store/database.h"

#include "core/exchange/files/decoded_text.h"
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace skylog {
namespace {

void refuseOversize(qint64 size)
{
    if (size > maxPlayFileBytes) {
        refuseInput(0, QCoreApplication::translate("Journal", "The file is larger than %1 MB.")
                           .arg(maxPlayFileBytes / mebibyte));
    }
}

/// What no format recognises is tried as a sheet, which has no mark of its own.
void readAsItsFormat(const ImportFile& file, Parcel& parcel)
{
    for (const Format& format : formatsWith()) {
        if (format.recognises != nullptr && format.recognises(file)) {
            format.read(file, parcel);
            return;
        }
    }
    csvFormat().read(file, parcel);
}

void readOpenedFile(const QString& path, Parcel& parcel)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        refuseInput(0,
                    file.exists()
                        ? QCoreApplication::translate(
                              "Journal", "It cannot be read. If another program has it open, close it there.")
                        : QCoreApplication::translate("Journal", "There is no such file."));
    }
    QByteArray bytes = file.read(16);
    if (bytes.startsWith("SQLite format 3")) {
        file.close();
        readAsItsFormat({.path = path, .text = QString::fromLatin1(bytes)}, parcel);
        return;
    }
    refuseOversize(file.size());
    // A pipe has no size, and may have no end.
    for (QByteArray more; !(more = file.read(std::max(file.size(), mebibyte / 16))).isEmpty();) {
        bytes += more;
        refuseOversize(bytes.size());
    }
    readBytes(bytes, QFileInfo(path).suffix().toLower(), parcel);
}

} // namespace

void readFile(const QString& path, Parcel& parcel)
{
    const auto inFile = [&path](const QString& message) {
        return QDir::toNativeSeparators(path) + ": " + message;
    };
    const qsizetype warned = parcel.warnings.size();
    if (const Trouble trouble = attempt([&] { readOpenedFile(path, parcel); })) {
        // The other faults name their file themselves.
        throw JournalFailure(trouble->fault, trouble->fault == JournalFault::BadInput
                                                 ? inFile(trouble->message)
                                                 : trouble->message);
    }
    for (qsizetype index = warned; index < parcel.warnings.size(); ++index) {
        parcel.warnings[index] = inFile(parcel.warnings[index]);
    }
}

void readBytes(const QByteArray& bytes, const QString& suffix, Parcel& parcel)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0")) {
        refuseInput(0,
                    QCoreApplication::translate("Journal", "This is a workbook or a zip file. Save the sheet "
                                                           "as CSV, or unpack the file, and import that."));
    }
    const ImportFile file{.suffix = suffix, .text = decodeText(bytes).text};
    if (QStringView(file.text).trimmed().isEmpty()) {
        refuseInput(0, QCoreApplication::translate("Journal", "The file is empty."));
    }
    readAsItsFormat(file, parcel);
}

} // namespace skylog
