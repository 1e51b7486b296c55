#include "core/player/rated_games.h"

#include "core/coach/rating/performance.h"

#include <algorithm>

namespace skylog {

EventIndexes hintedMovesOf(const OpenGame& open, const GameSummary& summary)
{
    EventIndexes hinted = readMargins(open.margins.toStdString()).hinted;
    if (summary.hintsUsed && hinted.empty()) {
        for (std::size_t index = 0; index < open.game.reach(); ++index) {
            hinted.insert(index);
        }
    }
    return hinted;
}

std::vector<Performance> latestPerformances(const Journal& journal)
{
    constexpr std::size_t enough = 200;
    std::vector<Performance> performances;
    for (const GameSummary& summary : journal.games({.results = {PlayResult::Won, PlayResult::Lost}})) {
        if (summary.kind != GameKind::Moves || performances.size() == enough) {
            continue;
        }
        if (const Expected<OpenGame> open = journal.openGame(summary.id)) {
            performances.push_back(performanceOf(open->game.played(), hintedMovesOf(*open, summary)));
        }
    }
    std::ranges::reverse(performances);
    return performances;
}

} // namespace skylog
