#include "core/teach/advice.h"

#include "core/record/record_text.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace skylog::teach {
namespace {

constexpr std::size_t costlyMovesPerGame = 3;
constexpr int costlyMovesVersion = 1;
/// A single refusal is as likely a slip of the finger.
constexpr int fewestRefusals = 2;
constexpr int pointsPerRefusal = 5;

int shipsInSky(const State& state)
{
    return state.ships.cells().size();
}

/// By the gravest thing in which the better line's outcome is ahead.
std::string lessonAbout(const State& played, const State& best)
{
    if (best.result == Result::Won) {
        return "research";
    }
    const bool sameRound = best.round == played.round;
    if (sameRound && best.mothership < played.mothership) {
        return "symbols";
    }
    if (best.damage < played.damage) {
        return "ships";
    }
    if (best.hand.size() != played.hand.size()) {
        return "white-dice";
    }
    if (best.research > played.research) {
        return "research";
    }
    if (best.excavator > played.excavator) {
        return "digging";
    }
    if (best.base.robots().size() > played.base.robots().size()) {
        return "robots";
    }
    if (sameRound && shipsInSky(best) < shipsInSky(played)) {
        return "fighters";
    }
    return best.energy > played.energy ? "energy" : "strategy";
}

} // namespace

std::vector<CostlyMove> costlyMovesOf(const Review& review)
{
    std::vector<CostlyMove> costlyMoves;
    for (const Decision& decision : review.costliest(costlyMovesPerGame)) {
        costlyMoves.push_back({decision.index, static_cast<int>(std::lround(decision.loss() * 100)),
                               lessonAbout(decision.played.outcome, decision.best.outcome),
                               writeEvent(decision.played.event)});
    }
    return costlyMoves;
}

std::string writeCostlyMoves(const std::vector<CostlyMove>& costlyMoves)
{
    std::ostringstream text;
    text << costlyMovesVersion << '\n';
    for (const CostlyMove& costly : costlyMoves) {
        text << costly.index << ' ' << costly.points << ' ' << costly.lesson << ' ' << costly.played << '\n';
    }
    return text.str();
}

std::vector<CostlyMove> readCostlyMoves(std::string_view text)
{
    std::istringstream stream{std::string{text}};
    std::vector<CostlyMove> costlyMoves;
    int version = 0;
    stream >> version;
    CostlyMove costly;
    while (version == costlyMovesVersion &&
           stream >> costly.index >> costly.points >> costly.lesson >> std::ws &&
           std::getline(stream, costly.played)) {
        costly.points = std::clamp(costly.points, 0, 100);
        costlyMoves.push_back(costly);
    }
    return costlyMoves;
}

std::optional<Exercise> retryOf(Record record, const CostlyMove& costly, Rating rating, Effort effort)
{
    if (costly.index >= record.events.size() || writeEvent(record.events[costly.index]) != costly.played) {
        return std::nullopt;
    }
    const Event played = record.events[costly.index];
    record.events.resize(costly.index);
    if (record.setup.rolls == Rolls::ByApp) {
        record.setup.rolls = Rolls::Logged;
    }
    const Game game{record};
    if (game.conflict() || game.rules().check(game.state(), played)) {
        return std::nullopt;
    }
    const Advice advice = Coach{record.setup, rating, effort}.advise(game.state(), played);
    const RatedMove* rated = advice.find(played);
    if (rated == nullptr || rated->yours >= advice.moves.front().yours) {
        return std::nullopt;
    }
    // A move passes if it wins back three quarters of what the costly move gave away.
    const double best = advice.moves.front().yours;
    const double passMark = best - ((best - rated->yours) / 4);
    Exercise exercise{
        std::move(record), {{}, Horizon::Move, game.state().round}, {advice.moves.front().event}};
    for (const RatedMove& move : advice.moves) {
        if (move.yours >= passMark) {
            exercise.goodMoves.push_back(move.event);
        }
    }
    return exercise;
}

std::optional<Suggestion> suggestLesson(const std::map<std::string, Evidence>& evidence, int chapter)
{
    std::optional<Suggestion> firstNotTaken;
    std::optional<Suggestion> mostNeeded;
    int greatestNeed = (fewestRefusals * pointsPerRefusal) - 1;
    for (const Lesson& lesson : lessons()) {
        if (lesson.chapter > chapter) {
            continue;
        }
        const auto found = evidence.find(lesson.id);
        const Evidence known = found == evidence.end() ? Evidence{} : found->second;
        if (!known.taken && !firstNotTaken) {
            firstNotTaken = {&lesson, Reason::NotTaken, known};
        }
        const int byRefusals = known.refusals * pointsPerRefusal;
        if (byRefusals + known.pointsLost > greatestNeed) {
            greatestNeed = byRefusals + known.pointsLost;
            mostNeeded = {&lesson, byRefusals >= known.pointsLost ? Reason::Refusals : Reason::CostlyMoves,
                          known};
        }
    }
    return mostNeeded ? mostNeeded : firstNotTaken;
}

} // namespace skylog::teach
