#include "core/wording/game_facts.h"

#include "core/record/game.h"

namespace skylog::wording {
namespace {

void note(RoundFacts& facts, const Effects& effects)
{
    facts.sum.add(effects);
    for (const Effect& effect : effects) {
        const auto* room = effect.as<RoomResolved>();
        if (room != nullptr && room->type == RoomType::Research && facts.sum.result == Result::Won) {
            facts.winningValue = room->value.total();
        } else if (effect.as<MothershipMoved>() != nullptr && effect.cause.rule != Rule::MothershipDescends) {
            ++facts.earlyMothershipMoves;
        } else if (effect.as<AbilitySpent>() != nullptr &&
                   infoOf(effect.cause.ability).kind == AbilityKind::Character) {
            facts.charactersUsed.push_back(effect.cause.ability);
        }
    }
}

} // namespace

std::vector<RoundFacts> roundsOf(const Game& game)
{
    std::vector<RoundFacts> rounds;
    for (std::size_t index = 0; index < game.cursor(); ++index) {
        const State& before = game.stateAt(index);
        // A fix can set the round back; what came after it no longer counts.
        while (!rounds.empty() && rounds.back().round > before.round) {
            rounds.pop_back();
        }
        if (rounds.empty() || rounds.back().round != before.round) {
            rounds.push_back({.round = before.round, .start = before});
        }
        rounds.back().end = game.stateAt(index + 1);
        note(rounds.back(), game.effectsOf(index));
    }
    return rounds;
}

} // namespace skylog::wording
