#include "tests/play/typist.h"

#include "core/play/draft/move_draft.h"
#include "core/record/game.h"
#include "core/record/notation.h"

#include <algorithm>

namespace skylog {
namespace {

std::string shortestKeysOf(const Game& game, const Place& place)
{
    const std::string space = spell(place.space);
    for (const std::string& keys : {space, std::to_string(place.die.pips) + space}) {
        if (readKeys(game.rules(), game.state(), keys).value_or(Phrase{}).die == place.die) {
            return keys;
        }
    }
    return keysOf(place.die) + space;
}

std::string keysOfSpawn(MoveDraft draft, const Spawn& spawn)
{
    std::string keys;
    for (bool settled = false; !settled;) {
        const OpenChoice& choice = *draft.choice();
        const auto option = std::ranges::find_if(choice.options, [&](const Option& each) {
            return spawn.of(choice.colour).contains(std::get<Column>(each.answer));
        });
        keys += option->keys;
        settled = !draft.type(keys.back()).move.empty();
    }
    return keys;
}

std::string keysOfEnd(MoveDraft draft)
{
    const char key = draft.proposal().empty() ? '\n' : keys::endRound;
    return draft.type(keys::endRound).move.empty() ? std::string{key, '\n'} : std::string{key};
}

std::string keysOfEvent(const Game& game, const MoveDraft& draft, const Event& event)
{
    const State& state = game.state();
    return std::visit(
        Overloaded{[&](const Roll& roll) { return keysOf(game.rules(), state, roll); },
                   [&](const Place& place) { return shortestKeysOf(game, place); },
                   [&](const Use& use) { return spell(use.room) + (use.robot ? spell(*use.robot) : ""); },
                   [&](Dig) { return spell(state.digDie.value_or(Space{})); },
                   [&](Skip skip) { return keys::skip + spell(skip.space); },
                   [&](Scrap scrap) { return keys::scrap + spell(scrap.space); },
                   [&](End) { return keysOfEnd(draft); },
                   [&](const Spawn& spawn) { return keysOfSpawn(draft, spawn); },
                   [](const auto&) { return std::string{"?"}; }},
        event);
}

/// How many events of the record one Enter would stand for; 0 if the proposal leads elsewhere.
std::size_t eventsOfProposal(const Game& game, MoveDraft draft)
{
    const Events run = draft.proposal().empty() ? Events{} : draft.enter().move;
    State reached = game.state();
    for (const Event& step : run) {
        game.rules().applyLegal(reached, step);
    }
    const std::size_t end = game.cursor() + run.size();
    return end <= game.reach() && game.stateAt(end) == reached ? run.size() : 0;
}

} // namespace

std::vector<std::string> keysByRound(const Record& record)
{
    Game game{record};
    game.seek(0);
    MoveDraft draft;
    std::vector<std::string> rounds;
    while (game.cursor() < game.reach()) {
        draft.setPosition(game.sharedRules(), game.state());
        rounds.resize(static_cast<std::size_t>(game.state().round));
        const Event& next = record.events[game.cursor()];
        const std::size_t accepted = eventsOfProposal(game, draft);
        if (accepted > 0 && accepted == draft.proposal().size()) {
            rounds.back() += '\n';
            game.seek(game.cursor() + accepted);
            continue;
        }
        if (!std::holds_alternative<Spawn>(next) || game.state().phase() == Phase::Spawn) {
            rounds.back() += keysOfEvent(game, draft, next);
        }
        game.redo();
    }
    return rounds;
}

Record withoutRolls(Record record)
{
    record.setup.rolls = Rolls::Unlogged;
    std::erase_if(record.events, [](const Event& event) { return std::holds_alternative<Roll>(event); });
    for (Event& event : record.events) {
        if (auto* place = std::get_if<Place>(&event)) {
            place->die.colour = DieColour::Unknown;
        }
    }
    return record;
}

} // namespace skylog
