#include "core/chronicle/course.h"

#include "core/journal/journal.h"
#include "core/record/record_text.h"
#include "core/tracks/track_log.h"

#include <algorithm>

namespace skylog::chronicle {
namespace {

Deed& deedOf(RoundFacts& facts, Ability character)
{
    const auto begun = std::ranges::find(facts.deeds, character, &Deed::character);
    return begun != facts.deeds.end() ? *begun : facts.deeds.emplace_back(Deed{character});
}

bool isCharacter(Ability ability)
{
    return ability != Ability::None && infoOf(ability).kind == AbilityKind::Character;
}

void noteDeed(RoundFacts& facts, const State& before, const Event& event, const Effects& effects)
{
    const auto* act = std::get_if<Act>(&event);
    if (act == nullptr || !isCharacter(act->by)) {
        return;
    }
    Deed& deed = deedOf(facts, act->by);
    // Of a round that was logged as the dice lay, the steps are only one way in which it may have gone.
    if (before.thisRound.asTheyLie && before.phase() != Phase::Rooms && before.phase() != Phase::Spawn) {
        return;
    }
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
        const bool strengthens = !deed.steps.empty() && deed.steps.front().verb == Verb::Boost;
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
        if (const auto* fix = std::get_if<Fix>(&event)) {
            // A correction is nothing that happened in this round, unless it names an ability among its dice.
            const auto* spent = std::get_if<FixSpent>(fix);
            if (spent != nullptr && spent->spent && before.thisRound.asTheyLie &&
                isCharacter(spent->ability)) {
                deedOf(facts, spent->ability);
            }
            continue;
        }
        facts.sum.add(effects);
        noteDeed(facts, before, event, effects);
        for (const Effect& effect : effects) {
            noteEffect(facts, effect);
        }
    }
    return rounds;
}

Result resultOf(TracksEnding ending)
{
    switch (ending) {
    case TracksEnding::Won: return Result::Won;
    case TracksEnding::LostDamage: return Result::LostDamage;
    case TracksEnding::LostMothership: return Result::LostMothership;
    default: return Result::None;
    }
}

void noteChanges(RoundFacts& facts, BitSet<Ability> newlyUsed)
{
    facts.sum.research.add(facts.start.research, facts.end.research);
    facts.sum.damage.add(facts.start.damage, facts.end.damage);
    facts.sum.mothership.add(facts.start.mothership, facts.end.mothership);
    facts.earlyMothershipMoves = std::max(0, facts.sum.mothership.net() - 1);
    for (const Ability ability : newlyUsed) {
        if (isCharacter(ability)) {
            deedOf(facts, ability);
        }
    }
}

/// Of the rounds whose moves were `logged` too, it keeps the deeds.
std::vector<RoundFacts> trackedRounds(const Game& game, const TrackLog& log,
                                      const std::vector<RoundFacts>& logged)
{
    const Rules& rules = game.rules();
    std::vector<RoundFacts> rounds;
    Tracks before = tracksOf(rules, game.stateAt(0));
    for (const Tracks& after : tracksByRound(game, log)) {
        RoundFacts facts{.round = after.round,
                         .start = withTracks(rules, game.stateAt(0), before),
                         .end = withTracks(rules, game.stateAt(0), after)};
        if (const auto known = std::ranges::find(logged, after.round, &RoundFacts::round);
            known != logged.end()) {
            facts.deeds = known->deeds;
        }
        // Over rounds that were jumped, nobody knows when the markers moved.
        if (before.round == after.round) {
            noteChanges(facts, after.used - before.used);
        }
        facts.end.result = resultOf(endingOf(rules, after));
        facts.end.step = facts.end.result == Result::None ? Step::Roll : Step::Over;
        if (!rounds.empty()) {
            rounds.back().end.round = facts.round;
        }
        rounds.push_back(facts);
        before = after;
        ++before.round;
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

bool Course::isWhole() const
{
    return knowsMoves && !rounds.empty() && rounds.back().round == std::ssize(rounds);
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
    if (opened && !opened->tracks.isEmpty()) {
        const auto tracks = readTracks(opened->tracks.toStdString(), *course.rules);
        if (const auto* log = std::get_if<TrackLog>(&tracks); log != nullptr && !log->stretches.empty()) {
            course.rounds = trackedRounds(opened->game, *log, course.rounds);
            course.lastRound = game.rounds;
            course.knowsMoves = false;
        }
    }
    course.result = game.result;
    course.givenUp = game.stated == StatedResult::GivenUp;
    return course;
}

} // namespace skylog::chronicle
