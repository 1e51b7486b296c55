#include "app/cli/command_table.h"
#include "app/cli/record_file.h"
#include "core/coach/words/coach_words.h"
#include "core/record/notation.h"
#include "core/record/record_text.h"
#include "core/wording/names.h"

#include <QJsonArray>
#include <QJsonObject>

namespace skylog {
namespace {

class ReviewText {
    Q_DECLARE_TR_FUNCTIONS(ReviewText)
};

constexpr std::size_t decisionsListed = 3;

QString spelled(const Event& event)
{
    return QString::fromStdString(writeEvent(event));
}

QJsonArray decisionsJson(const RecordFile& file, const std::vector<Decision>& decisions)
{
    QJsonArray list;
    for (const Decision& decision : decisions) {
        list.append(QJsonObject{
            {"line", file.eventLines[decision.index]},
            {"round", decision.round},
            {"played", QJsonObject{{"event", spelled(decision.played.event)}, {"win", decision.played.win}}},
            {"best", QJsonObject{{"event", spelled(decision.best.event)}, {"win", decision.best.win}}},
            {"loss", decision.loss()},
        });
    }
    return list;
}

void printReviewJson(const RecordFile& file, const Review& review)
{
    QJsonArray chances;
    for (const ChancePoint& point : review.chances) {
        chances.append(QJsonObject{
            {"events", static_cast<qint64>(point.events)}, {"round", point.round}, {"win", point.win}});
    }
    const State& end = file.game.state();
    printJson(QJsonDocument(QJsonObject{
        {"result", end.isOver() ? QJsonValue(QString::fromStdString(spell(end.result))) : QJsonValue()},
        {"calibrated", review.calibrated},
        {"luck", review.luck ? QJsonValue(*review.luck) : QJsonValue()},
        {"skill", 0 - review.givenAway()},
        {"error_rate", review.errorRate()},
        {"unjudged", review.unjudgedMoves},
        {"chances", chances},
        {"costliest", decisionsJson(file, review.costliest(decisionsListed))},
        {"decisions", decisionsJson(file, review.decisions)},
    }));
}

void printFigures(const Review& review)
{
    QStringList byRound;
    int round = 0;
    for (const ChancePoint& point : review.chances) {
        if (point.round != round) {
            round = point.round;
            byRound.append(wording::chanceText(point.win));
        }
    }
    printLine(ReviewText::tr("Chance of winning, round by round: %1").arg(byRound.join(QLatin1Char(' '))));
    if (review.luck) {
        printLine(ReviewText::tr("Luck: %1 points").arg(wording::pointsText(*review.luck)));
    }
    printLine(ReviewText::tr("Skill: %1 points in %n decision(s)", nullptr,
                             static_cast<int>(review.decisions.size()))
                  .arg(wording::pointsText(-review.givenAway())));
    if (const QString verdict = wording::verdictOf(review); !verdict.isEmpty()) {
        printLine(verdict);
    }
}

void printReviewInWords(const RecordFile& file, const Review& review)
{
    const Setup& setup = file.game.record().setup;
    printLine(wording::setupLine(setup) + QStringLiteral(" · ") + wording::nameOf(file.game.state().result));
    if (review.calibrated) {
        printFigures(review);
    }
    for (const QString& caveat : wording::caveatsOf(review)) {
        printLine(caveat);
    }
    const Coach coach{setup};
    const std::vector<Decision> costliest = review.costliest(decisionsListed);
    if (costliest.empty()) {
        printLine(ReviewText::tr("The coach found no mistake worth showing."));
    }
    for (const Decision& decision : costliest) {
        printLine(QLatin1Char('\n') + wording::headingOf(decision, review.calibrated));
        const QStringList lines =
            QStringList{ReviewText::tr("Played (line %1): %2")
                            .arg(file.eventLines[decision.index])
                            .arg(spelled(decision.played.event)),
                        ReviewText::tr("Better: %1").arg(spelled(decision.best.event))} +
            wording::reasonLines(coach.rules(), file.game.stateAt(decision.index), decision.best,
                                 decision.played);
        printLine(QStringLiteral("  ") + lines.join(QStringLiteral("\n  ")));
    }
}

ExitCode runReview(const Invocation& invocation)
{
    const auto file = readRecordFile(invocation, invocation.operands().front());
    if (!file) {
        return ExitCode::BadInput;
    }
    if (file->game.conflict()) {
        return reportConflict(invocation, *file);
    }
    const Review review = reviewGame(file->game.record()).value_or(Review{});
    if (invocation.json()) {
        printReviewJson(*file, review);
    } else {
        printReviewInWords(*file, review);
    }
    return ExitCode::Success;
}

} // namespace

Command reviewCommand()
{
    return {
        .name = "review",
        .summary =
            ReviewText::tr("Have the coach review a game record: luck, skill and the costliest decisions."),
        .operands = ReviewText::tr("FILE"),
        .leastOperands = 1,
        .mostOperands = 1,
        .run = runReview,
    };
}

} // namespace skylog
