#include "core/coach/review/pace.h"

#include "core/coach/battles.h"
#include "core/coach/players/named_players.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr std::size_t winsWanted = 21;
constexpr std::size_t fewestWins = 5;
constexpr std::size_t gamesForEachPlayer = 40;
/// The stronger one makes up what the other does not win.
constexpr std::array pacemakers{"regular", "expert"};

using WonGames = std::vector<std::vector<Headway>>;

template <typename Measure>
int medianOf(const WonGames& games, Measure measure)
{
    std::vector<int> values;
    for (const std::vector<Headway>& game : games) {
        values.push_back(measure(game));
    }
    std::ranges::sort(values);
    return values[(values.size() - 1) / 2];
}

WonGames wonGamesAt(Setup setup)
{
    setup.rolls = Rolls::Logged;
    WonGames won;
    for (const char* name : pacemakers) {
        const Style style = styleNamed(name).value_or(Style{});
        for (std::size_t index = 0; index < gamesForEachPlayer && won.size() < winsWanted; ++index) {
            Random random = randomForGame(1, index);
            const Game game{playGame(setup, style, random)};
            if (game.state().result == Result::Won) {
                won.push_back(headwayOf(game));
            }
        }
    }
    return won;
}

} // namespace

std::vector<Headway> headwayOf(const Game& game)
{
    const auto headwayIn = [&game](const State& state) {
        return Headway{stepsBetween(game.rules().board().excavatorStart(), state.excavator), state.research};
    };
    std::vector<Headway> rounds{headwayIn(game.stateAt(0))};
    for (std::size_t count = 1; count <= game.reach(); ++count) {
        const State& state = game.stateAt(count);
        // A correction can skip rounds, or go back to one.
        const auto over = static_cast<std::size_t>(state.isOver() ? state.round : state.round - 1);
        rounds.resize(over + 1, headwayIn(state));
    }
    return rounds;
}

std::optional<Pace> paceOf(const Setup& setup)
{
    const WonGames won = wonGamesAt(setup);
    if (won.size() < fewestWins) {
        return std::nullopt;
    }
    Pace pace{.rounds = {}, .wins = static_cast<int>(won.size())};
    const int length = medianOf(won, [](const auto& game) { return static_cast<int>(game.size()); });
    for (std::size_t round = 0; round < static_cast<std::size_t>(length); ++round) {
        // A game that is won already stays where it ended.
        const auto then = [round](const auto& game) { return game[std::min(round, game.size() - 1)]; };
        pace.rounds.push_back({medianOf(won, [&then](const auto& game) { return then(game).dug; }),
                               medianOf(won, [&then](const auto& game) { return then(game).research; })});
    }
    return pace;
}

} // namespace skylog
