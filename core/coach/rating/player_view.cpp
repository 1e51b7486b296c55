#include "core/coach/rating/player_view.h"

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

constexpr Rating strongestSimulated{1600};
constexpr Beam playersBeam{.width = 4, .margin = 0.6F};

bool placesADie(const Events& line)
{
    return std::ranges::any_of(line, [](const Event& event) { return std::holds_alternative<Place>(event); });
}

} // namespace

PlayerView::PlayerView(const Rules& rules, Rating rating, const Network& network)
    : evaluator_(rules, network),
      search_(evaluator_),
      coachShare_(std::max(0.0, (rating.points() - strongestSimulated.points()) /
                                    (Rating::highest - strongestSimulated.points())))
{
    evaluator_.setStrength(std::min(rating, strongestSimulated).strength());
}

double PlayerView::towardsTheCoach(double logOdds, double win) const
{
    return std::min(win, chanceOf(std::lerp(logOdds, logOddsOf(win), coachShare_)));
}

double PlayerView::chance(const State& state, double win)
{
    if (state.isOver()) {
        return win;
    }
    const bool roomsAreLeft = state.step == Step::Rooms || state.step == Step::Spawn;
    return towardsTheCoach(roomsAreLeft ? search_.run(state, playersBeam) : evaluator_.evaluate(state), win);
}

/// A player goes on to misplace dice as such players do, but can be trusted to follow a line through the
/// rooms.
double PlayerView::logOddsAfter(const State& state, RatedMove& move)
{
    State after = state;
    evaluator_.rules().applyLegal(after, move.event);
    double best = search_.run(after, playersBeam);
    const double coachs = evaluator_.evaluate(move.outcome);
    if (coachs >= best || coachShare_ > 0.5) {
        best = coachs;
    } else {
        move.line = search_.lineTo(search_.endings().front());
        move.line.insert(move.line.begin(), move.event);
        move.outcome = search_.outcomeOf(search_.endings().front());
    }
    return placesADie({move.line.begin() + 1, move.line.end()}) ? evaluator_.evaluate(after) : best;
}

void PlayerView::rerank(const State& state, std::vector<RatedMove>& moves)
{
    for (RatedMove& move : moves) {
        const double logOdds = logOddsAfter(state, move);
        move.yours = logOdds >= certainty ? 1 : towardsTheCoach(logOdds, move.win);
    }
    std::ranges::stable_sort(moves, std::greater{}, &RatedMove::yours);
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        move->repeatsBetter =
            std::ranges::find(moves.begin(), move, move->outcome, &RatedMove::outcome) != move;
    }
}

} // namespace skylog
