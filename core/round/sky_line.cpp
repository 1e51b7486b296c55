#include "core/round/sky_line.h"

#include "core/record/notation.h"
#include "core/rules/phases/spawning.h"

#include <algorithm>
#include <optional>

namespace skylog {
namespace {

class SkyLineReader {
public:
    SkyLineReader(const Rules& rules, int mothership, std::string_view line)
        : rules_(rules), mothership_(mothership), rest_(line)
    {
    }

    std::variant<Fleet, SkyLineError> read()
    {
        while (!rest_.empty()) {
            if (std::string_view{" \t,;"}.find(rest_.front()) != std::string_view::npos) {
                rest_.remove_prefix(1);
            } else if (group_ + 1 < shipColours.size() && accept('/')) {
                ++group_;
            } else if (const auto error = readShip()) {
                return *error;
            }
        }
        return fleet_;
    }

private:
    /// In either case.
    bool accept(char letter)
    {
        const bool found = !rest_.empty() && (rest_.front() == letter ||
                                              (letter >= 'a' && rest_.front() == letter - 'a' + 'A'));
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    std::optional<int> readDigit()
    {
        const bool found = !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9';
        const int digit = found ? rest_.front() - '0' : 0;
        rest_.remove_prefix(found ? 1 : 0);
        return found ? std::optional{digit} : std::nullopt;
    }

    /// Only a 1 begins a row of two digits, so rows can be run together. 0 if there is none.
    int readRow()
    {
        const int first = readDigit().value_or(0);
        const auto second = first == 1 ? readDigit() : std::nullopt;
        return second ? 10 + *second : first;
    }

    std::optional<SkyLineError> readShip()
    {
        const std::string_view start = rest_;
        for (const Column column : allColumns) {
            if (accept(static_cast<char>('a' + indexOf(column)))) {
                column_ = column;
                break;
            }
        }
        const int row = readRow();
        if (!column_ || rest_.size() == start.size()) {
            return SkyLineError{SkyLineFault::NotAShip,
                                std::string{start.substr(0, start.find_first_of(" \t,;"))}};
        }
        const Cell cell{*column_, row == 0 ? mothership_ : row};
        const ShipColour colour = accept('w') ? ShipColour::White : shipColours[group_];
        const std::string word = spell(cell.column) + (row == 0 ? "" : std::to_string(row));
        if (cell.row < mothership_ || cell.row > rules_.board().lowestRow()) {
            return SkyLineError{SkyLineFault::OffTheSky, word};
        }
        if (fleet_.occupies(cell)) {
            return SkyLineError{SkyLineFault::CellTwice, word};
        }
        if (fleet_.count(colour) == rules_.shipsInGame(colour)) {
            return SkyLineError{SkyLineFault::TooManyShips, word, colour, rules_.shipsInGame(colour)};
        }
        fleet_.put(cell, colour);
        return std::nullopt;
    }

    const Rules& rules_;
    int mothership_;
    std::string_view rest_;
    std::size_t group_ = 0;
    std::optional<Column> column_;
    Fleet fleet_;
};

std::variant<State, SkyLineError> withRestSpawned(const Rules& rules, State state)
{
    // A white ship that is left out is in the supply, unless no drop point was free for it.
    State spawning = state;
    spawning.waitingShips[indexOf(ShipColour::White)] = 0;
    const SpawnOutcomes outcomes = spawnOutcomes(rules, spawning);
    if (outcomes.size() > 1) {
        ColumnSet ever;
        for (const Spawn& outcome : outcomes) {
            ever |= outcome.columns();
        }
        return SkyLineError{.fault = SkyLineFault::DropPointsUnclear, .columns = ever};
    }
    for (const ShipColour colour : shipColours) {
        for (const Column column : outcomes[0].of(colour)) {
            state.ships.put({column, state.mothership}, colour);
            --state.waitingShips[indexOf(colour)];
        }
    }
    for (const Column column : allColumns) {
        if (!state.ships.occupies({column, state.mothership})) {
            state.waitingShips[indexOf(ShipColour::White)] = 0;
        }
    }
    return state;
}

} // namespace

std::variant<State, SkyLineError> withSky(const Rules& rules, State state, std::string_view line,
                                          LeftOut leftOut)
{
    const auto read = SkyLineReader{rules, state.mothership, line}.read();
    if (const auto* error = std::get_if<SkyLineError>(&read)) {
        return *error;
    }
    state.ships = std::get<Fleet>(read);
    if (state.banished &&
        (state.mothership >= state.banished->untilRow ||
         state.ships.count(state.banished->colour) == rules.shipsInGame(state.banished->colour))) {
        state.banished.reset();
    }
    for (const ShipColour colour : shipColours) {
        const int elsewhere = rules.shipsInGame(colour) - state.inPlay(colour) + state.waiting(colour);
        const bool neverLeaves = rules.traits().countsAs(colour) == ShipColour::Purple;
        state.waitingShips[indexOf(colour)] =
            static_cast<std::uint8_t>(neverLeaves ? elsewhere : std::min(elsewhere, state.waiting(colour)));
    }
    if (leftOut == LeftOut::Spawned) {
        return withRestSpawned(rules, state);
    }
    return state;
}

std::string skyLineOf(const State& state)
{
    std::string line;
    for (const ShipColour colour : shipColours) {
        line += colour == ShipColour::Purple ? "" : "/ ";
        for (const Cell cell : state.ships.cells()) {
            if (state.ships.at(cell) == colour) {
                line += spell(cell.column);
                line += (cell.row == state.mothership ? "" : std::to_string(cell.row)) + ' ';
            }
        }
    }
    return line.substr(0, line.find_last_not_of("/ ") + 1);
}

} // namespace skylog
