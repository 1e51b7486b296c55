#include "core/exchange/reading.h"

#include "core/content/text_file.h"
#include "core/journal/journal_limits.h"
#include "core/journal/store/database.h"
#include "core/journal/summary.h"
#include "core/record/record_text.h"
#include "core/wording/errors.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace skylog {
namespace {

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

void readRecord(const QByteArray& bytes, Parcel& parcel)
{
    const auto outcome = parseRecord(viewOf(bytes));
    if (const auto* error = std::get_if<SyntaxError>(&outcome)) {
        refuseInput(error->line, wording::explain(*error));
    }
    const auto& [record, eventLines] = std::get<ParsedRecord>(outcome);
    const Rules rules(record.setup);
    State state = rules.start();
    for (std::size_t index = 0; index < record.events.size(); ++index) {
        if (const Verdict refusal = rules.apply(state, record.events[index])) {
            ++parcel.brokenRecords;
            parcel.warnings << wording::atLine(
                eventLines[index], wording::explain(*refusal, rules, state, record.events[index]));
            break;
        }
    }
    GameRow row{summarise(record, state), recordTextOf(record, record.events.size())};
    if (row.summary.id.isEmpty()) {
        row.summary.id =
            derivedEntryId(QString::fromStdString(record.date) + row.record.header + row.record.events);
    }
    parcel.add({row});
}

bool looksLikeRecord(QStringView text)
{
    for (QStringView line : text.tokenize(u'\n')) {
        line = line.left(line.indexOf('#')).trimmed();
        if (!line.isEmpty()) {
            static const QRegularExpression opening(R"(^skylog\s*\d{1,3}$)",
                                                    QRegularExpression::CaseInsensitiveOption |
                                                        QRegularExpression::UseUnicodePropertiesOption);
            return opening.match(line.left(100).toString()).hasMatch();
        }
    }
    return false;
}

void refuseOversize(qint64 size)
{
    if (size > maxPlayFileBytes) {
        refuseInput(0, QCoreApplication::translate("Journal", "The file is larger than %1 MB.")
                           .arg(maxPlayFileBytes / mebibyte));
    }
}

void readOpenedFile(const QString& path, Parcel& parcel)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        refuseInput(0, file.exists()
                           ? QCoreApplication::translate("Journal", "It is not a file that can be read.")
                           : QCoreApplication::translate("Journal", "There is no such file."));
    }
    QByteArray bytes = file.read(16);
    if (bytes.startsWith("SQLite format 3")) {
        file.close();
        readArchive(path, parcel);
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
    const QString text = QString::fromStdString(decodeText(viewOf(bytes)));
    const QStringView start = QStringView(text).trimmed();
    if (start.isEmpty()) {
        refuseInput(0, QCoreApplication::translate("Journal", "The file is empty."));
    }
    if (start.startsWith('{') || (start.startsWith('[') && suffix != "csv")) {
        readBgStats(text, parcel);
    } else if (suffix == "skylog" || (suffix != "csv" && looksLikeRecord(text))) {
        readRecord(bytes, parcel);
    } else if (start.startsWith('<') || (suffix != "csv" && start.left(1000).contains(u"<plays"))) {
        readBggPlays(text, parcel);
    } else {
        readCsv(text, parcel);
    }
}

} // namespace skylog
