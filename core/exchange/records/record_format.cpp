#include "core/exchange/export.h"
#include "core/journal/journal.h"
#include "core/journal/merge/parcel.h"
#include "core/journal/summary.h"
#include "core/record/record_text.h"
#include "core/wording/errors.h"
#include <QCoreApplication>
#include <QRegularExpression>

namespace skylog {
namespace {

void readRecord(const ImportFile& file, Parcel& parcel)
{
    const auto outcome = parseRecord(file.text.toStdString());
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
    GameRow row{summarise(record, rules, state), recordTextOf(record, record.events.size())};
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
    return QByteArray::fromStdString(writeRecord(stuck ? game.record() : game.played()));
}

Format recordFormat()
{
    return {.id = "record",
            .name = QCoreApplication::translate("Format", "Game record"),
            .suffix = "skylog",
            .scopes = ExportScope::Game,
            .recognises =
                [](const ImportFile& file) {
                    return file.suffix == "skylog" || (file.suffix != "csv" && looksLikeRecord(file.text));
                },
            .read = readRecord,
            .refuses = refusalAsRecord,
            .write = [](const Journal& journal,
                        const ExportRequest& request) { return exportRecord(journal, request.gameId); }};
}

} // namespace skylog
