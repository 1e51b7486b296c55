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

QList<GameSummary> gamesToRate(const Journal& journal)
{
    constexpr int enough = 200;
    // Imported plays have no moves, and a journal may hold a great many of them.
    constexpr int mostLookedAt = 1000;
    QList<GameSummary> games =
        journal.games({.results = {PlayResult::Won, PlayResult::Lost}, .limit = mostLookedAt});
    games.removeIf([](const GameSummary& game) { return game.kind != GameKind::Moves; });
    games = games.mid(0, enough);
    std::ranges::reverse(games);
    return games;
}

std::vector<Performance> latestPerformances(const Journal& journal)
{
    std::vector<Performance> performances;
    for (const GameSummary& summary : gamesToRate(journal)) {
        if (const Expected<OpenGame> open = journal.openGame(summary.id)) {
            performances.push_back(performanceOf(open->game.played(), hintedMovesOf(*open, summary)));
        }
    }
    return performances;
}

} // namespace skylog
