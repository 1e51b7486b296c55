#include "app/cli/record_file.h"

#include "app/cli/state_json.h"
#include "core/exchange/files/decoded_text.h"
#include "core/exchange/records/pasted_records.h"
#include "core/record/record_text.h"
#include "core/wording/errors.h"

#include <QFile>
#include <QJsonObject>

#include <cstdio>
#include <utility>

namespace skylog {
namespace {

void reportAtLine(const Invocation& invocation, const QString& path, int line, const QString& code,
                  const QString& message, QJsonObject output = {})
{
    const bool amongSeveral = invocation.operands().size() > 1;
    if (invocation.json()) {
        QJsonObject error{{"line", line}, {"code", code}, {"message", message}};
        if (amongSeveral) {
            error.insert("file", path);
        }
        output.insert("error", error);
        printJson(QJsonDocument(output));
    } else {
        const QString place = amongSeveral && line > 0 ? path + QStringLiteral(": ") : QString{};
        printNote(place + wording::atLine(line, message));
    }
}

/// Stops just past the limit, so that an endless input is refused too.
std::optional<QByteArray> recordBytes(const QString& path)
{
    QFile file(path);
    if (!(path == QLatin1String("-") ? file.open(fileno(stdin), QIODevice::ReadOnly)
                                     : file.open(QIODevice::ReadOnly))) {
        return std::nullopt;
    }
    const QByteArray bytes = file.read(static_cast<qint64>(maxRecordBytes) + 1);
    return file.error() == QFile::NoError ? std::optional(bytes) : std::nullopt;
}

} // namespace

std::optional<RecordFile> readRecordFile(const Invocation& invocation, const QString& path)
{
    const auto bytes = recordBytes(path);
    if (!bytes) {
        reportAtLine(invocation, path, 0, "syntax", wording::whyUnreadable(path));
        return std::nullopt;
    }
    if (std::cmp_greater(bytes->size(), maxRecordBytes)) {
        reportAtLine(invocation, path, 0, "syntax", wording::explain(SyntaxError{SyntaxFault::TooLarge}));
        return std::nullopt;
    }
    Remarks remarks;
    std::optional<ParsedRecord> read;
    std::variant<TrackLog, SyntaxError> tracks;
    for (const RecordInText& found : recordsIn(decodeText(*bytes).text, remarks)) {
        auto parsed = parseRecord(found.text.toStdString());
        const auto* error = std::get_if<SyntaxError>(&parsed);
        if (error == nullptr) {
            tracks = readTracks(found.text.toStdString(), Rules{std::get<ParsedRecord>(parsed).record.setup});
            error = std::get_if<SyntaxError>(&tracks);
        }
        if (error != nullptr) {
            reportAtLine(invocation, path, error->line + found.linesAbove, "syntax",
                         wording::explain(*error));
            return std::nullopt;
        }
        // A reply may quote the same record again.
        if (read && read->record != std::get<ParsedRecord>(parsed).record) {
            reportAtLine(invocation, path, found.linesAbove + 1, "syntax",
                         QCoreApplication::translate("RecordFile",
                                                     "Another game starts here, and this command takes "
                                                     "one. “skylog-cli import” takes them all."));
            return std::nullopt;
        }
        read = std::get<ParsedRecord>(std::move(parsed));
        for (int& line : read->eventLines) {
            line += found.linesAbove;
        }
    }
    for (const QString& remark : remarks.sentences()) {
        printNote(remark);
    }
    return RecordFile{Game(std::move(read->record)), std::move(read->eventLines), path,
                      std::get<TrackLog>(std::move(tracks))};
}

ExitCode reportConflict(const Invocation& invocation, const RecordFile& file)
{
    const Game& game = file.game;
    if (const auto& conflict = game.conflict()) {
        const State& state = game.stateAt(conflict->index);
        reportAtLine(
            invocation, file.path, file.eventLines[conflict->index],
            QString::fromStdString(std::string(codeOf(conflict->refusal.fault))),
            wording::explain(conflict->refusal, game.rules(), state, game.record().events[conflict->index]),
            {{"state", stateJson(game.rules(), state)}});
    }
    return ExitCode::Refused;
}

} // namespace skylog
