#include "app/cli/command_table.h"
#include "app/cli/rating_option.h"
#include "app/cli/record_file.h"
#include "core/coach/words/coach_words.h"
#include "core/coach/words/reason_words.h"
#include "core/record/record_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace skylog {
namespace {

class HintText {
    Q_DECLARE_TR_FUNCTIONS(HintText)
};

QStringList recordLinesOf(const RatedMove& move)
{
    QStringList lines;
    for (const Event& event : move.line) {
        lines.append(QString::fromStdString(writeEvent(event)));
    }
    return lines;
}

void printHintJson(const Coach& coach, const Advice& advice)
{
    QJsonArray moves;
    for (const RatedMove& move : advice.moves) {
        const QStringList line = recordLinesOf(move);
        moves.append(QJsonObject{{"event", line.front()},
                                 {"yours", move.yours},
                                 {"win", move.win},
                                 {"line", QJsonArray::fromStringList(line)}});
    }
    QJsonObject hint{{"moves", moves}, {"calibrated", coach.isCalibrated()}};
    if (advice.moves.empty()) {
        hint.insert("message", wording::explain(advice.silence));
    }
    printJson(QJsonDocument(hint));
}

void printHintInWords(const Coach& coach, const State& state, const Advice& advice)
{
    if (advice.moves.empty()) {
        printLine(wording::explain(advice.silence));
        return;
    }
    printLine(wording::nudgeLines(nudgeFor(coach.rules(), state, advice)).join(QLatin1Char(' ')));
    const std::vector<RatedMove> best = advice.bestDistinct(3);
    for (std::size_t rank = 0; rank < best.size(); ++rank) {
        const QString chance =
            coach.isCalibrated() ? wording::chanceText(best[rank].yours) + QStringLiteral("  ") : QString{};
        printLine(QStringLiteral("\n%1. %2%3")
                      .arg(rank + 1)
                      .arg(chance, recordLinesOf(best[rank]).join(QStringLiteral(", "))));
        for (const QString& reason : wording::whyRanked(coach.rules(), state, best, rank)) {
            printLine(QStringLiteral("   ") + reason);
        }
    }
    if (!coach.isCalibrated()) {
        printLine(QLatin1Char('\n') + wording::uncalibratedNote());
    }
}

ExitCode runHint(const Invocation& invocation)
{
    const std::optional<Rating> rating = ratingOf(invocation);
    const auto file = rating ? readRecordFile(invocation, invocation.operands().front()) : std::nullopt;
    if (!rating || !file) {
        return ExitCode::BadInput;
    }
    if (file->game.conflict()) {
        return reportConflict(invocation, *file);
    }
    Coach coach{file->game.record().setup, *rating};
    const Advice advice = coach.advise(file->game.state());
    if (invocation.json()) {
        printHintJson(coach, advice);
    } else {
        printHintInWords(coach, file->game.state(), advice);
    }
    return ExitCode::Success;
}

} // namespace

Command hintCommand()
{
    return {
        .name = "hint",
        .summary = HintText::tr("Ask the coach for the best moves at the end of a game record."),
        .operands = HintText::tr("FILE"),
        .leastOperands = 1,
        .mostOperands = 1,
        .options = {ratingOption()},
        .run = runHint,
    };
}

} // namespace skylog
