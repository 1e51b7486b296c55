#include "core/teach/quiz.h"

#include <algorithm>

namespace skylog::teach {
namespace {

std::optional<Prediction> predictDescent(const Effects& effects)
{
    for (const Effect& effect : effects) {
        const auto* move = effect.as<ShipMoved>();
        if (move != nullptr && isDescent(*move)) {
            return Prediction{move->motion == Motion::Descent ? Topic::Descent : Topic::GunDescent,
                              move->to.row - move->from.row, maxPips};
        }
    }
    return std::nullopt;
}

int shipsShotIn(const Effects& effects)
{
    return static_cast<int>(std::ranges::count_if(effects, [](const Effect& effect) {
        const auto* left = effect.as<ShipLeft>();
        return left != nullptr && left->departure == Departure::ShotDown;
    }));
}

std::optional<Prediction> predictRoom(const Rules& rules, const State& before, const State& after,
                                      const Effects& effects)
{
    const auto resolved = std::ranges::find_if(
        effects, [](const Effect& effect) { return effect.as<RoomResolved>() != nullptr; });
    if (resolved == effects.end()) {
        return std::nullopt;
    }
    // The choices must not hint at the answer, so they reach beyond the usual ones.
    const auto upTo = [](Topic topic, int answer) {
        return Prediction{topic, answer, std::max(answer, maxPips)};
    };
    switch (resolved->as<RoomResolved>()->type) {
    case RoomType::Energy: return Prediction{Topic::EnergyGained, after.energy, rules.board().maxEnergy()};
    case RoomType::Research: return upTo(Topic::ResearchSteps, after.research - before.research);
    case RoomType::Fighter: return upTo(Topic::ShipsShot, shipsShotIn(effects));
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Prediction> predictionFor(const Rules& rules, const State& state, const Event& event)
{
    State after = state;
    Effects effects;
    if (rules.apply(after, event, &effects) || after.isOver()) {
        return std::nullopt;
    }
    if (std::holds_alternative<Place>(event)) {
        return predictDescent(effects);
    }
    if (std::holds_alternative<Dig>(event)) {
        return Prediction{Topic::DigCost, state.energy - after.energy, maxPips};
    }
    return predictRoom(rules, state, after, effects);
}

bool Quiz::mayAsk(const Rules& rules, const State& state) const
{
    return std::ranges::any_of(rules.legalEvents(state), [&](const Event& event) {
        return questionFor(rules, state, event).has_value();
    });
}

std::optional<Prediction> Quiz::questionFor(const Rules& rules, const State& state, const Event& event) const
{
    if (state.round == lastRound_ && state.phase() == lastPhase_) {
        return std::nullopt;
    }
    const auto prediction = predictionFor(rules, state, event);
    return prediction && !known_[indexOf(prediction->topic)] ? prediction : std::nullopt;
}

void Quiz::noteAnswer(const State& state, const Prediction& prediction, bool right)
{
    lastRound_ = state.round;
    lastPhase_ = state.phase();
    if (right) {
        known_[indexOf(prediction.topic)] = true;
    }
}

} // namespace skylog::teach
