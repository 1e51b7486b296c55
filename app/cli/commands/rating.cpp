#include "app/cli/command_table.h"
#include "app/cli/journal_file.h"
#include "app/cli/record_file.h"
#include "core/coach/rating/performance.h"
#include "core/coach/words/rating_words.h"
#include "core/player/rated_games.h"

#include <QJsonObject>

#include <array>
#include <cmath>
#include <map>

namespace skylog {
namespace {

class RatingText {
    Q_DECLARE_TR_FUNCTIONS(RatingText)
};

constexpr std::array gradeKeys{"recruit", "cadet", "lieutenant", "captain", "major", "colonel", "general"};

ExitCode printRating(const Invocation& invocation, std::span<const Performance> games)
{
    const RatingEstimate estimate = estimateRating(games);
    if (invocation.json()) {
        printJson(QJsonDocument(QJsonObject{{"rating", std::round(estimate.rating.points())},
                                            {"margin", std::round(estimate.margin)},
                                            {"grade", gradeKeys[indexOf(gradeOf(estimate.rating))]},
                                            {"games", estimate.games},
                                            {"unrated", static_cast<int>(games.size()) - estimate.games}}));
        return ExitCode::Success;
    }
    printLine(wording::ratingLine(estimate));
    if (const int unrated = static_cast<int>(games.size()) - estimate.games; unrated > 0) {
        printLine(
            RatingText::tr("Games left out: %1. Only dice placed from logged rolls count, without hints, "
                           "house rules or own tiles.")
                .arg(unrated));
    }
    printLine(wording::simulatedNote());
    return ExitCode::Success;
}

ExitCode rateJournal(const Invocation& invocation)
{
    const auto journal = openJournal(invocation, JournalUse::Read);
    if (!journal) {
        return ExitCode::BadInput;
    }
    const std::vector<Performance> games = latestPerformances(*journal);
    if (const auto trouble = journal->savingError(); trouble && trouble->fault == JournalFault::Damaged) {
        return report(invocation, *trouble);
    }
    return printRating(invocation, games);
}

ExitCode runRating(const Invocation& invocation)
{
    if (invocation.operands().isEmpty()) {
        return rateJournal(invocation);
    }
    std::multimap<std::string, Performance> byDate;
    for (const QString& path : invocation.operands()) {
        const auto file = readRecordFile(invocation, path);
        if (!file) {
            return ExitCode::BadInput;
        }
        if (file->game.conflict()) {
            return reportConflict(invocation, *file);
        }
        byDate.emplace(file->game.record().date, performanceOf(file->game.record()));
    }
    std::vector<Performance> games;
    for (const auto& [date, performance] : byDate) {
        games.push_back(performance);
    }
    return printRating(invocation, games);
}

} // namespace

Command ratingCommand()
{
    return {
        .name = "rating",
        .summary =
            RatingText::tr("Rate the player of some game records, or of the journal, by their decisions."),
        .operands = RatingText::tr("[FILE...]"),
        .mostOperands = Command::anyNumber,
        .run = runRating,
    };
}

} // namespace skylog
