#include "app/cli/command_table.h"
#include "app/cli/record_file.h"
#include "app/cli/state_json.h"
#include "core/journal/stored_tracks.h"
#include "core/wording/errors.h"
#include "core/wording/labels.h"
#include "core/wording/log_lines.h"
#include "core/wording/names.h"
#include "core/wording/table_moves.h"
#include "core/wording/track_words.h"

#include <QJsonObject>

namespace skylog {
namespace {

class ReplayText {
    Q_DECLARE_TR_FUNCTIONS(ReplayText)
};

QJsonObject tracksJson(const Rules& rules, const TrackLog& log)
{
    const PlayResult result = storedTracksOf(rules, log).result;
    const Tracks& now = log.now();
    return {{"round", now.round},
            {"energy", now.energy},
            {"research", now.research},
            {"damage", now.damage},
            {"mothership", now.mothership},
            {"result", result == PlayResult::InProgress ? QJsonValue{} : resultKey(result)}};
}

void tellTracks(const Game& game, const TrackLog& log)
{
    printLine(QLatin1Char('\n') + ReplayText::tr("Followed by its tracks alone:"));
    for (const Tracks& tracks : tracksByRound(game, log)) {
        printLine(QStringLiteral("  %1 · %2")
                      .arg(ReplayText::tr("Round %1").arg(tracks.round),
                           wording::tracksLine(game.rules(), tracks)));
    }
    if (const TracksEnding ending = endingOf(game.rules(), log.now()); ending != TracksEnding::None) {
        printLine(wording::endingText(ending));
    }
}

void tellInWords(const Game& game, const TrackLog& tracks, bool withMoves)
{
    printLine(wording::setupLine(game.rules().setup()));
    int round = 0;
    for (std::size_t index = 0; index < game.reach(); ++index) {
        if (game.stateAt(index).round != round) {
            round = game.stateAt(index).round;
            printLine(QLatin1Char('\n') + ReplayText::tr("Round %1").arg(round));
        }
        printLine(QStringLiteral("  ") + wording::logLine(game, index));
        for (const wording::Line& line : withMoves ? wording::tableMoves(game, index) : wording::Lines{}) {
            printLine((QStringLiteral("      ") + line.text + QLatin1Char(' ') + line.detail)
                          .chopped(line.detail.isEmpty() ? 1 : 0));
        }
    }
    if (tracks.isOpen()) {
        tellTracks(game, tracks);
        return;
    }
    printLine(QLatin1Char('\n') + wording::roundLine(game.state()));
    printLine(wording::tracksLine(game.rules(), game.state()));
    printLine(wording::promptFor(game.rules(), game.state()));
}

ExitCode runReplay(const Invocation& invocation)
{
    const auto file = readRecordFile(invocation, invocation.operands().front());
    if (!file) {
        return ExitCode::BadInput;
    }
    if (!invocation.json()) {
        tellInWords(file->game, file->tracks, invocation.has("moves"));
    }
    if (file->game.conflict()) {
        return reportConflict(invocation, *file);
    }
    if (invocation.json()) {
        QJsonObject output{{"state", stateJson(file->game.rules(), file->game.state())}};
        if (file->tracks.isOpen()) {
            output.insert("tracks", tracksJson(file->game.rules(), file->tracks));
        }
        printJson(QJsonDocument(output));
    }
    return ExitCode::Success;
}

} // namespace

Command replayCommand()
{
    return {
        .name = "replay",
        .summary = ReplayText::tr(
            "Check a game record against the rules and tell the game. - reads standard input."),
        .operands = ReplayText::tr("FILE"),
        .leastOperands = 1,
        .mostOperands = 1,
        .options = {{"moves", ReplayText::tr("Also list the moves to make on the table after each event.")}},
        .run = runReplay,
    };
}

} // namespace skylog
