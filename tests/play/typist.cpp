#include "tests/play/typist.h"

#include "core/play/draft/move_draft.h"
#include "core/play/play.h"
#include "core/record/game.h"
#include "core/record/notation.h"
#include "tests/play/sitting.h"

#include <algorithm>
#include <stdexcept>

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

std::string keysOfLayout(const State& before, const State& after)
{
    const SpaceSet laid = after.base.workers() - before.base.workers();
    std::string keys;
    std::string skipped;
    for (const Column column : allColumns) {
        bool isNext = !before.base.workers().meets(spacesIn(column));
        skipped += isNext && !laid.meets(spacesIn(column)) ? "0" : "";
        for (const Space space : laid& spacesIn(column)) {
            keys += std::exchange(skipped, {}) + std::to_string(after.base.at(space).pips) +
                    (std::exchange(isNext, false) ? std::to_string(rowOf(space)) : spell(space));
        }
    }
    return keys;
}

namespace {

/// Types a recorded game into a `Play` a round at a time.
class RoundTypist {
public:
    RoundTypist(Play& play, const Record& record) : play_(play), truth_(record) { truth_.seek(0); }

    bool isDone() const { return truth_.cursor() == truth_.reach(); }

    RoundCost typeRound()
    {
        cost_ = {};
        const State before = truth_.state();
        while (truth_.state().step < Step::Rooms) {
            truth_.redo();
        }
        type((play_.round() == nullptr ? "r" : "") + keysOfLayout(before, truth_.state()));
        for (; play_.round() != nullptr; ++cost_.tableQuestions) {
            const std::size_t answer = play_.round()->round().answerFrom(truth_.state()).value();
            type(play_.moment().prompt.picks.at(answer).keys.toStdString());
        }
        Events rest;
        for (; !isDone() && (truth_.state().round == before.round || std::holds_alternative<Spawn>(next()));
             truth_.redo()) {
            rest.push_back(next());
        }
        if (!acceptsProposal(rest)) {
            std::ranges::for_each(rest, [this](const Event& event) { typeEvent(event); });
        }
        if (!isAtTruth()) {
            throw std::runtime_error("The keys lead elsewhere: " + cost_.keys);
        }
        return cost_;
    }

private:
    const Event& next() const { return truth_.record().events[truth_.cursor()]; }

    bool isAtTruth() const
    {
        const auto table = [](const State& state) {
            return std::tuple{state.result,       state.round,     state.energy,     state.research,
                              state.damage,       state.excavator, state.mothership, state.ships,
                              state.waitingShips, state.base};
        };
        return truth_.state().isOver() ? play_.state().result == truth_.state().result
                                       : table(play_.state()) == table(truth_.state());
    }

    void type(const std::string& keys)
    {
        cost_.keys += keys;
        typeInto(play_, keys);
    }

    void typeEvent(const Event& event)
    {
        const auto* use = std::get_if<Use>(&event);
        const bool isSpawn = std::holds_alternative<Spawn>(event);
        if (!isSpawn || play_.state().phase() == Phase::Spawn) {
            cost_.choices += isSpawn || (use != nullptr && use->robot) ? 1 : 0;
            type(keysOfEvent(play_.game(), play_.draft(), event));
        }
    }

    bool acceptsProposal(const Events& rest)
    {
        const RoundCost before = cost_;
        const std::size_t start = play_.game().cursor();
        type("\n");
        for (const Event& event : rest) {
            const auto* use = std::get_if<Use>(&event);
            if (use != nullptr && use->robot && play_.state().phase() == Phase::Rooms &&
                play_.draft().choice() != nullptr) {
                ++cost_.choices;
                type(spell(*use->robot));
            } else if (std::holds_alternative<Spawn>(event) && !play_.rules().check(play_.state(), event)) {
                typeEvent(event);
            }
        }
        if (!isAtTruth()) {
            play_.seek(start);
            cost_ = before;
            return false;
        }
        return true;
    }

    Play& play_;
    Game truth_;
    RoundCost cost_;
};

} // namespace

std::vector<RoundCost> typeWholeRounds(Play& play, const Record& record)
{
    std::vector<RoundCost> costs;
    for (RoundTypist typist{play, record}; !typist.isDone();) {
        costs.push_back(typist.typeRound());
    }
    return costs;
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
