#include "core/exchange/reading.h"

#include "core/exchange/files/decoded_text.h"
#include "core/journal/journal_limits.h"
#include "core/journal/store/database.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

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
void readAsItsFormat(const ImportFile& file, Reading& reading)
{
    const QList<Format> formats = formatsWith();
    const auto found = std::ranges::find_if(formats, [&file](const Format& format) {
        return format.recognises != nullptr && format.recognises(file);
    });
    const Format format = found == formats.end() ? csvFormat() : *found;
    reading.report.format = format.id;
    format.read(file, reading);
}

QString textOfImport(const QByteArray& bytes, Reading& reading)
{
    const QString& named = reading.choices.encoding;
    const auto decoded = named.isEmpty() ? decodeText(bytes) : decodeTextAs(bytes, named);
    if (!decoded) {
        refuseInput(
            0, QCoreApplication::translate(
                   "Journal",
                   "The encoding “%1” is not known. Name one such as UTF-8, Windows-1250 or Windows-1252.")
                   .arg(excerpt(named)));
    }
    reading.report.encoding = decoded->encoding;
    if (named.isEmpty() && !decoded->encoding.startsWith("UTF")) {
        reading.remarks.add(QCoreApplication::translate(
                                "Journal", "The file is not in Unicode, and is read as %1. If letters come "
                                           "out wrong, name another encoding, such as Windows-1252.")
                                .arg(decoded->encoding));
    } else if (decoded->text.contains(QChar::ReplacementCharacter)) {
        reading.remarks.add(
            QCoreApplication::translate(
                "Journal", "Some letters cannot be read as %1. If they matter, name another encoding.")
                .arg(decoded->encoding));
    }
    return decoded->text;
}

} // namespace

void Reading::add(OutsidePlay play)
{
    checkGameCount(std::ssize(parcel.games) + std::ssize(plays) + 1);
    checkNoteLength(play.game.note, play.line);
    if (const QDate day = play.game.date; day.isValid() && !isLikelyDay(day)) {
        const QString warning =
            day > QDate::currentDate()
                ? QCoreApplication::translate("Journal", "The date %1 is in the future. It is kept as it is.")
                : QCoreApplication::translate(
                      "Journal", "The date %1 is before the game was published. It is kept as it is.");
        remarks.add(warning.arg(day.toString(Qt::ISODate)), play.line);
    }
    plays.push_back(std::move(play));
}

void readFile(const QString& path, Reading& reading)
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
        readAsItsFormat({.path = path, .text = QString::fromLatin1(bytes)}, reading);
        return;
    }
    refuseOversize(file.size());
    // A pipe has no size, and may have no end.
    for (QByteArray more; !(more = file.read(std::max(file.size(), mebibyte / 16))).isEmpty();) {
        bytes += more;
        refuseOversize(bytes.size());
    }
    readBytes(bytes, QFileInfo(path).suffix().toLower(), reading);
}

void readBytes(const QByteArray& bytes, const QString& suffix, Reading& reading)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0")) {
        refuseInput(0,
                    QCoreApplication::translate("Journal", "This is a workbook or a zip file. Save the sheet "
                                                           "as CSV, or unpack the file, and import that."));
    }
    const ImportFile file{.suffix = suffix, .text = textOfImport(bytes, reading)};
    if (QStringView(file.text).trimmed().isEmpty()) {
        refuseInput(0, QCoreApplication::translate("Journal", "The file is empty."));
    }
    readAsItsFormat(file, reading);
}

} // namespace skylog
