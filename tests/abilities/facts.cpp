#include "tests/abilities/facts.h"

#include "core/record/game.h"
#include "core/record/notation.h"

#include <algorithm>
#include <map>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace skylog {
namespace {

using Words = std::vector<std::string>;

std::string listed(Words words)
{
    std::ranges::sort(words);
    std::string line;
    for (const std::string& word : words) {
        line += (line.empty() ? "" : " ") + word;
    }
    return line.empty() ? "none" : line;
}

std::string shipsOf(const State& state)
{
    Words words;
    for (const Cell cell : state.ships.cells()) {
        const ShipColour colour = state.ships.at(cell).value_or(ShipColour::Purple);
        words.push_back(spell(cell) + (colour == ShipColour::Purple ? "" : ':' + spell(colour)));
    }
    return listed(words);
}

std::string waitingOf(const State& state)
{
    Words words;
    for (const ShipColour colour : shipColours) {
        if (state.waiting(colour) > 0) {
            words.push_back(spell(colour) + ':' + std::to_string(state.waiting(colour)));
        }
    }
    return listed(words);
}

std::string diceOn(const State& state, SpaceSet spaces)
{
    Words words;
    for (const Space space : spaces) {
        words.push_back(spell(space) + ':' + std::to_string(state.base.at(space).pips) +
                        (state.base.exhausted().contains(space) ? ":exhausted" : ""));
    }
    return listed(words);
}

std::string handOf(const State& state)
{
    Words words;
    for (const Die die : state.hand) {
        words.push_back(spell(die));
    }
    return listed(words);
}

/// In the sky, only where they lie; in the base, their numbers too.
std::string tokensOn(const State& state, TokenSpot spot)
{
    Words words;
    for (const int number : state.tokensAt(spot)) {
        const TokenPlace& place = state.token(number);
        if (spot == TokenSpot::Sky) {
            words.push_back(spell(place.cell));
        } else {
            words.push_back(std::to_string(number) +
                            (spot == TokenSpot::Base ? ':' + spell(place.space) : "") +
                            (place.faceDown && spot == TokenSpot::Base ? ":down" : ""));
        }
    }
    return listed(words);
}

/// "dice modifier city character scenario"
std::string valueOf(const Game& game, Space space)
{
    const Room* room = game.rules().board().roomAt(space);
    if (room == nullptr) {
        return "no room";
    }
    const RoomValue value = game.rules().roomValue(game.state(), *room, room->effects[0]);
    std::ostringstream parts;
    parts << value.dice << ' ' << value.modifier << ' ' << value.city << ' ' << value.character << ' '
          << value.scenario;
    return parts.str();
}

/// The room effects of the last event, in order.
std::string resolvedIn(const Game& game)
{
    std::string types;
    for (const Effect& effect : game.effectsOf(game.cursor() - 1)) {
        if (const auto* resolved = effect.as<RoomResolved>()) {
            types += (types.empty() ? "" : " ") + spell(resolved->type);
        }
    }
    return types;
}

template <typename Thing>
Thing named(const std::string& word)
{
    if (const auto thing = read<Thing>(word)) {
        return *thing;
    }
    throw std::invalid_argument("Unknown word: " + word);
}

} // namespace

std::string factOf(const Game& game, std::string_view question)
{
    const State& state = game.state();
    const Board& board = game.rules().board();
    std::istringstream words{std::string{question}};
    std::string key;
    std::string about;
    words >> key >> about;
    if (key == "ship") {
        const auto colour = state.ships.at(named<Cell>(about));
        return colour ? spell(*colour) : "none";
    }
    if (key == "tokens") {
        return tokensOn(state, named<TokenSpot>(about));
    }
    if (key == "resolved") {
        return resolvedIn(game);
    }
    if (key == "value") {
        return valueOf(game, named<Space>(about));
    }
    const std::map<std::string, std::string> facts{
        {"energy", std::to_string(state.energy)},
        {"damage", std::to_string(state.damage)},
        {"research", std::to_string(state.research)},
        {"mothership", std::to_string(state.mothership)},
        {"round", std::to_string(state.round)},
        {"supply", std::to_string(state.whiteSupply())},
        {"limit", std::to_string(game.rules().damageLimit(state))},
        {"rows", std::to_string(board.skyHeight())},
        {"track", std::to_string(board.researchTop())},
        {"excavator", spell(state.excavator)},
        {"phase", spell(state.phase())},
        {"result", spell(state.result)},
        {"ships", shipsOf(state)},
        {"waiting", waitingOf(state)},
        {"workers", diceOn(state, state.base.workers())},
        {"robots", diceOn(state, state.base.robots())},
        {"hand", handOf(state)},
    };
    return facts.at(key);
}

} // namespace skylog
