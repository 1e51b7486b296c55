#include "app/cli/command_table.h"
#include "app/cli/rating_option.h"
#include "app/cli/record_file.h"
#include "core/coach/words/coach_words.h"
#include "core/coach/words/reason_words.h"
#include "core/coach/words/review_words.h"
#include "core/record/notation.h"
#include "core/record/record_text.h"
#include "core/wording/names.h"

#include <QJsonArray>
#include <QJsonObject>

#include <utility>

namespace skylog {
namespace {

class ReviewText {
    Q_DECLARE_TR_FUNCTIONS(ReviewText)
};

constexpr std::size_t decisionsListed = 3;

QStringList spelled(const Events& events)
{
    QStringList lines;
    for (const Event& event : events) {
        lines.append(QString::fromStdString(writeEvent(event)));
    }
    return lines;
}

QString asRecordLines(const State& /*from*/, const Events& events)
{
    return spelled(events).join(QStringLiteral(", "));
}

QJsonObject ratedMoveJson(const RatedMove& move)
{
    return {{"event", spelled({move.event}).front()},
            {"win", move.win},
            {"yours", move.yours},
            {"line", QJsonArray::fromStringList(spelled(move.line))}};
}

QJsonValue blunderJson(Blunder blunder)
{
    if (blunder == Blunder::None) {
        return {};
    }
    return blunder == Blunder::MissedWin ? "missed-win" : "wasted-round";
}

QJsonObject decisionJson(const RecordFile& file, const Decision& decision)
{
    return {
        {"line", file.eventLines[decision.index]},
        {"round", decision.round},
        {"played", ratedMoveJson(decision.played)},
        {"best", ratedMoveJson(decision.coachsChoice)},
        {"loss", decision.coachsLoss()},
        {"your_best", ratedMoveJson(decision.best)},
        {"your_loss", decision.loss()},
        {"blunder", blunderJson(decision.blunder)},
        {"whole_round", decision.wholeRound},
    };
}

QStringList causesOf(const Rules& rules, const Decision& decision)
{
    return wording::whyWorse(rules, decision.faced, decision.played, decision.best);
}

QJsonArray costliestJson(const RecordFile& file, const Review& review)
{
    QJsonArray list;
    for (const Decision& decision : review.costliest(decisionsListed)) {
        QJsonObject entry = decisionJson(file, decision);
        entry.insert("best", ratedMoveJson(decision.best));
        entry.insert("reasons", QJsonArray::fromStringList(causesOf(file.game.rules(), decision)));
        list.append(entry);
    }
    return list;
}

QJsonArray roundsJson(const std::vector<int>& rounds)
{
    QJsonArray list;
    for (const int round : rounds) {
        list.append(round);
    }
    return list;
}

QJsonArray habitsJson(const Review& review)
{
    QJsonArray list;
    for (const HabitShown& shown : review.habits) {
        list.append(QJsonObject{{"id", QString::fromStdString(std::string{idOf(shown.habit)})},
                                {"title", wording::titleOf(shown.habit)},
                                {"text", wording::evidenceOf(shown)},
                                {"rounds", roundsJson(shown.rounds)},
                                {"lesson", QString::fromStdString(lessonIdOf(shown.habit))}});
    }
    return list;
}

QJsonArray headwayJson(const std::vector<Headway>& rounds)
{
    QJsonArray list;
    for (const Headway& headway : rounds) {
        list.append(
            QJsonObject{{"round", list.size()}, {"dug", headway.dug}, {"research", headway.research}});
    }
    return list;
}

void printReviewJson(const RecordFile& file, const Review& review)
{
    QJsonArray chances;
    for (const ChancePoint& point : review.chances) {
        chances.append(QJsonObject{{"events", static_cast<qint64>(point.events)},
                                   {"round", point.round},
                                   {"win", point.win},
                                   {"yours", point.yours}});
    }
    QJsonArray decisions;
    for (const Decision& decision : review.decisions) {
        decisions.append(decisionJson(file, decision));
    }
    const auto orNull = [](std::optional<double> figure) {
        return figure ? QJsonValue(*figure) : QJsonValue();
    };
    const State& end = file.game.state();
    printJson(QJsonDocument(QJsonObject{
        {"result", end.isOver() ? QJsonValue(QString::fromStdString(spell(end.result))) : QJsonValue()},
        {"calibrated", review.calibrated},
        {"rating", review.rating.points()},
        {"verdict", wording::verdictOf(review, asRecordLines)},
        {"habits", habitsJson(review)},
        {"headway", headwayJson(review.headway)},
        {"pace", review.pace ? QJsonValue(headwayJson(review.pace->rounds)) : QJsonValue()},
        {"luck", orNull(review.coachs.luck)},
        {"skill", review.coachs.skill},
        {"error_rate", review.errorRate()},
        {"your_luck", orNull(review.yours.luck)},
        {"your_skill", review.yours.luck ? QJsonValue(review.yours.skill) : QJsonValue()},
        {"unjudged", review.unjudgedMoves},
        {"unjudged_rounds", roundsJson(review.unjudgedRounds)},
        {"chances", chances},
        {"costliest", costliestJson(file, review)},
        {"decisions", decisions},
    }));
}

void printIndented(const QStringList& lines, int depth = 1)
{
    for (const QString& line : lines) {
        printLine(QStringLiteral("  ").repeated(depth) + line);
    }
}

void printChances(const Review& review)
{
    QStringList yours;
    QStringList coachs;
    int round = 0;
    for (const ChancePoint& point : review.chances) {
        if (std::exchange(round, point.round) != point.round) {
            yours.append(wording::chanceText(point.yours));
            coachs.append(wording::chanceText(point.win));
        }
    }
    printLine(ReviewText::tr("Your chance, round by round: %1").arg(yours.join(QLatin1Char(' '))));
    printLine(ReviewText::tr("The coach's own: %1").arg(coachs.join(QLatin1Char(' '))));
    if (review.yours.luck) {
        printLine(ReviewText::tr("Luck: %1 points").arg(wording::pointsText(*review.yours.luck)));
        printLine(ReviewText::tr("Play: %1 points, against usual play at a rating of %2")
                      .arg(wording::pointsText(review.yours.skill))
                      .arg(qRound(review.rating.points())));
    }
}

void printDecision(const RecordFile& file, const Decision& decision, bool calibrated)
{
    const Rules& rules = file.game.rules();
    printLine(QLatin1Char('\n') + wording::headingOf(decision, calibrated));
    printIndented({ReviewText::tr("Played (line %1): %2")
                       .arg(file.eventLines[decision.index])
                       .arg(asRecordLines(decision.faced, decision.judgedPartOf(decision.played)))});
    printIndented(causesOf(rules, decision), 2);
    printIndented({ReviewText::tr("Better: %1").arg(asRecordLines(decision.faced, decision.best.line))});
    printIndented(wording::whyBetter(rules, decision.faced, decision.best, decision.played), 2);
}

void printReviewInWords(const RecordFile& file, const Review& review)
{
    const Setup& setup = file.game.record().setup;
    printLine(wording::setupLine(setup) + QStringLiteral(" · ") + wording::nameOf(file.game.state().result));
    if (const QString verdict = wording::verdictOf(review, asRecordLines); !verdict.isEmpty()) {
        printLine(verdict);
    }
    for (const HabitShown& shown : review.habits) {
        printLine(QLatin1Char('\n') + wording::titleOf(shown.habit));
        printIndented({wording::evidenceOf(shown), wording::adviceOn(shown.habit)});
    }
    printLine({});
    if (const QString pace = wording::paceText(review); !pace.isEmpty()) {
        printLine(pace);
    }
    if (review.calibrated) {
        printChances(review);
    }
    for (const QString& caveat : wording::caveatsOf(review)) {
        printLine(caveat);
    }
    const std::vector<Decision> costliest = review.costliest(decisionsListed);
    if (costliest.empty()) {
        printLine(ReviewText::tr("The coach found no mistake worth showing."));
    }
    for (const Decision& decision : costliest) {
        printDecision(file, decision, review.calibrated);
    }
}

ExitCode runReview(const Invocation& invocation)
{
    const std::optional<Rating> rating = ratingOf(invocation);
    const auto file = rating ? readRecordFile(invocation, invocation.operands().front()) : std::nullopt;
    if (!file) {
        return ExitCode::BadInput;
    }
    if (file->game.conflict()) {
        return reportConflict(invocation, *file);
    }
    const Review review = reviewGame(file->game.record(), *rating).value_or(Review{});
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
            ReviewText::tr("Have the coach review a game record: habits, luck and the costliest decisions."),
        .operands = ReviewText::tr("FILE"),
        .leastOperands = 1,
        .mostOperands = 1,
        .options = {ratingOption()},
        .run = runReview,
    };
}

} // namespace skylog
