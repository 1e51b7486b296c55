#include "core/round/catch_up_draft.h"

#include "core/record/notation.h"

#include <array>
#include <cctype>

namespace skylog {
namespace {

/// In lower case, without whatever people put between words.
std::string lettersAndDigits(std::string_view line)
{
    std::string kept;
    for (const char character : line) {
        if (const auto code = static_cast<unsigned char>(character);
            std::ispunct(code) == 0 && std::isspace(code) == 0) {
            kept += static_cast<char>(std::tolower(code));
        }
    }
    return kept;
}

bool putRobots(State& state, std::string_view line)
{
    constexpr std::size_t wordLength = 3;
    const std::string words = lettersAndDigits(line);
    state.base = {};
    for (std::size_t at = 0; at + wordLength <= words.size(); at += wordLength) {
        const auto space = read<Space>(words.substr(at, 2));
        const int value = words[at + 2] - '0';
        if (!space || value < 1 || value > maxPips) {
            return false;
        }
        state.base.put(*space, {DieColour::Robot, Pips{value}});
    }
    return words.size() % wordLength == 0;
}

/// The longest start of the line that can be read, with nothing spawned.
State withTypedShips(const Rules& rules, const State& state, std::string_view line)
{
    for (;; line.remove_suffix(1)) {
        if (const auto read = withSky(rules, state, line, LeftOut::Waiting);
            std::holds_alternative<State>(read)) {
            return std::get<State>(read);
        }
    }
}

void cycleShip(const Rules& rules, State& state, Cell cell)
{
    std::size_t next = state.ships.occupies(cell) ? indexOf(state.ships.take(cell)) + 1 : 0;
    for (; next < shipColours.size(); ++next) {
        if (state.ships.count(shipColours[next]) < rules.shipsInGame(shipColours[next])) {
            state.ships.put(cell, shipColours[next]);
            return;
        }
    }
}

} // namespace

CatchUpDraft::CatchUpDraft(const State& prefilled) : known(prefilled), excavator(spell(prefilled.excavator))
{
    for (const Space space : known.base.robots()) {
        robots +=
            (robots.empty() ? "" : ", ") + spell(space) + ' ' + std::to_string(known.base.at(space).pips);
    }
}

int& CatchUpDraft::marker(Track track)
{
    constexpr std::array fields{&State::energy, &State::damage, &State::research, &State::mothership,
                                &State::round};
    return known.*fields[indexOf(track)];
}

void CatchUpDraft::touch(const Rules& rules, const Spot& spot)
{
    std::visit(Overloaded{
                   [&](Cell cell) {
                       if (cell.row >= known.mothership && cell.row <= rules.board().lowestRow()) {
                           State typed = withTypedShips(rules, known, sky);
                           cycleShip(rules, typed, cell);
                           sky = skyLineOf(typed);
                       }
                   },
                   [this](Space space) { excavator = spell(space); },
                   [this](ResearchSpot research) { known.research = research.advanced; },
                   [this](TrackSpot track) { marker(track.track) = track.value; },
                   [this](ActionSpot action) { known.mothership = action.row; },
                   [](const auto&) {},
               },
               spot);
}

State CatchUpDraft::preview(const Rules& rules) const
{
    State state = known;
    state.excavator = read<Space>(lettersAndDigits(excavator)).value_or(known.excavator);
    putRobots(state, robots);
    const auto spawned = withSky(rules, state, sky, LeftOut::Spawned);
    return !sky.empty() && std::holds_alternative<State>(spawned) ? std::get<State>(spawned)
                                                                  : withTypedShips(rules, state, sky);
}

std::variant<Events, CatchUpError> CatchUpDraft::fixesFrom(const Rules& rules, const State& logged) const
{
    if (lettersAndDigits(sky).empty()) {
        return CatchUpFault::NoSky;
    }
    auto table = withSky(rules, known, sky, LeftOut::Spawned);
    if (const auto* error = std::get_if<SkyLineError>(&table)) {
        return *error;
    }
    auto& state = std::get<State>(table);
    const auto dugTo = read<Space>(lettersAndDigits(excavator));
    if (!dugTo || *dugTo < rules.board().excavatorStart()) {
        return CatchUpFault::BadExcavator;
    }
    state.excavator = *dugTo;
    if (!putRobots(state, robots)) {
        return CatchUpFault::BadRobots;
    }
    auto fixes = fixesToReach(rules, logged, state);
    if (const auto* refused = std::get_if<RefusedFix>(&fixes)) {
        return *refused;
    }
    return std::get<Events>(std::move(fixes));
}

} // namespace skylog
