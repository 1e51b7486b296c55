#include "core/chronicle/course.h"

#include "core/journal/journal.h"
#include "core/record/record_text.h"

#include <algorithm>

namespace skylog::chronicle {
namespace {

Deed& deedOf(RoundFacts& facts, Ability character)
{
    const auto begun = std::ranges::find(facts.deeds, character, &Deed::character);
    return begun != facts.deeds.end() ? *begun : facts.deeds.emplace_back(Deed{character});
}

void noteDeed(RoundFacts& facts, const Event& event, const Effects& effects)
{
    const auto* act = std::get_if<Act>(&event);
    if (act == nullptr || infoOf(act->by).kind != AbilityKind::Character) {
        return;
    }
    Deed& deed = deedOf(facts, act->by);
    deed.steps.push_back(*act);
    deed.sum.add(effects);
    for (const Effect& effect : effects) {
        if (const auto* change = effect.as<DieChanged>()) {
            deed.dice.push_back(*change);
        }
    }
}

void noteEffect(RoundFacts& facts, const Effect& effect)
{
    if (effect.as<MothershipMoved>() != nullptr && effect.cause.rule != Rule::MothershipDescends) {
        ++facts.earlyMothershipMoves;
    }
    if (const Ability by = effect.cause.ability;
        by != Ability::None && infoOf(by).kind == AbilityKind::Scenario) {
        facts.byScenario.add({effect});
    }
    const auto* room = effect.as<RoomResolved>();
    for (Deed& deed : facts.deeds) {
        const bool strengthens = deed.steps.front().verb == Verb::Boost;
        deed.roomsStrengthened += strengthens && room != nullptr && room->value.character > 0 ? 1 : 0;
    }
}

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
            rounds.push_back({.round = before.round, .start = before, .placed = before});
        }
        RoundFacts& facts = rounds.back();
        const Event& event = game.record().events[index];
        const Effects& effects = game.effectsOf(index);
        facts.end = game.stateAt(index + 1);
        if (std::holds_alternative<Place>(event)) {
            facts.placed = facts.end;
        }
        facts.sum.add(effects);
        noteDeed(facts, event, effects);
        for (const Effect& effect : effects) {
            noteEffect(facts, effect);
        }
    }
    return rounds;
}

PlayResult resultOn(const State& state)
{
    switch (state.result) {
    case Result::Won: return PlayResult::Won;
    case Result::LostDamage: return PlayResult::LostDamage;
    case Result::LostMothership: return PlayResult::LostMothership;
    case Result::None: break;
    }
    return PlayResult::InProgress;
}

} // namespace

bool Course::endsOnTheBoard() const
{
    return !rounds.empty() && result != PlayResult::InProgress && resultOn(rounds.back().end) == result;
}

Course courseOf(const Game& game)
{
    const Events& events = game.record().events;
    return {.result = resultOn(game.state()),
            .lastRound = game.state().round,
            .rules = game.sharedRules(),
            .rounds = roundsOf(game),
            .knowsMoves = true,
            .seed = events.empty() ? std::string() : writeEvent(events.front())};
}

Course courseOf(const Journal& journal, const GameSummary& game)
{
    const Expected<OpenGame> opened = journal.openGame(game.id);
    Course course = opened ? courseOf(opened->game) : Course{.lastRound = game.rounds};
    course.result = game.result;
    return course;
}

} // namespace skylog::chronicle
