#include "core/exchange/export.h"
#include "core/exchange/reading.h"
#include "core/exchange/records/pasted_records.h"
#include "core/exchange/sheets/sheet.h"
#include "core/journal/journal.h"
#include "core/journal/stored_tracks.h"
#include "core/journal/summary.h"
#include "core/record/record_text.h"
#include "core/wording/errors.h"

#include <QCoreApplication>

namespace skylog {
namespace {

void addTracks(GameRow& row, const RecordInText& found, const Rules& rules)
{
    const auto read = readTracks(found.text.toStdString(), rules);
    if (const auto* error = std::get_if<SyntaxError>(&read)) {
        refuseInput(error->line + found.linesAbove, wording::explain(*error));
    }
    const auto& log = std::get<TrackLog>(read);
    row.record.tracks = QString::fromStdString(writeTracks(log));
    if (log.isOpen()) {
        summariseTracks(row.summary, storedTracksOf(rules, log));
    }
}

void readRecord(const RecordInText& found, Reading& reading)
{
    const auto outcome = parseRecord(found.text.toStdString());
    if (const auto* error = std::get_if<SyntaxError>(&outcome)) {
        refuseInput(error->line + found.linesAbove, wording::explain(*error));
    }
    const auto& [record, eventLines] = std::get<ParsedRecord>(outcome);
    const Rules rules(record.setup);
    State state = rules.start();
    for (std::size_t index = 0; index < record.events.size(); ++index) {
        if (const Verdict refusal = rules.apply(state, record.events[index])) {
            ++reading.parcel.brokenRecords;
            reading.remarks.add(wording::explain(*refusal, rules, state, record.events[index]),
                                eventLines[index] + found.linesAbove);
            break;
        }
    }
    GameRow row{summarise(record, rules, state), recordTextOf(record, record.events.size())};
    addTracks(row, found, rules);
    if (row.summary.id.isEmpty()) {
        row.summary.id = derivedEntryId(QString::fromStdString(record.date) + row.record.header +
                                        row.record.events + row.record.tracks);
    }
    reading.parcel.add({row});
}

void readRecords(const ImportFile& file, Reading& reading)
{
    for (const RecordInText& found : recordsIn(file.text, reading.remarks)) {
        readRecord(found, reading);
    }
}

/// A note in a sheet or in a list of plays may hold a record too.
bool looksLikeRecord(const ImportFile& file)
{
    const bool isOtherFormat = file.suffix == "csv" ||
                               QStringView(file.text).left(1000).contains(u"<plays") ||
                               startsWithHeadings(file.text);
    return file.suffix == "skylog" || (!isOtherFormat && holdsRecord(file.text));
}

std::optional<ExportRefusal> refusalAsRecord(const Journal& journal, const GameSummary& game)
{
    if (game.kind != GameKind::ResultOnly) {
        return std::nullopt;
    }
    return ExportRefusal{"no-record", journal.openGame(game.id).error().message};
}

} // namespace

Expected<QByteArray> exportRecord(const Journal& journal, const QString& gameId)
{
    const auto opened = journal.openGame(gameId);
    if (!opened) {
        return opened.error();
    }
    const Game& game = opened->game;
    const bool stuck = game.conflict() && game.cursor() == game.reach();
    return QByteArray::fromStdString(writeRecord(stuck ? game.record() : game.played())) +
           (opened->tracks.isEmpty() ? "" : "\n") + opened->tracks.toUtf8();
}

Format recordFormat()
{
    return {.id = "record",
            .name = QCoreApplication::translate("Format", "Game record"),
            .suffix = "skylog",
            .scopes = ExportScope::Game,
            .recognises = looksLikeRecord,
            .read = readRecords,
            .refuses = refusalAsRecord,
            .write = [](const Journal& journal, const ExportRequest& request) {
                return exportRecord(journal, request.gameId);
            }};
}

} // namespace skylog
