#include "tests/rules/random_games.h"

#include "core/record/game.h"
#include "core/record/record_text.h"

#include <algorithm>

namespace skylog {
namespace {

bool within(int value, int most)
{
    return value >= 0 && value <= most;
}

std::string brokenShips(const Rules& rules, const State& state)
{
    int counted = 0;
    for (const ShipColour colour : shipColours) {
        counted += state.ships.count(colour);
        if (state.inPlay(colour) >
            (colour == ShipColour::Purple ? purpleShipsInBox : rules.shipsInGame(colour))) {
            return "more ships than the box holds";
        }
    }
    const auto cells = state.ships.cells();
    const auto outside = [&](Cell cell) {
        return cell.row < state.mothership || cell.row > rules.board().lowestRow();
    };
    return counted != cells.size() || std::ranges::any_of(cells, outside) ? "a ship where none can be" : "";
}

std::string brokenDice(const Rules& rules, const State& state)
{
    const BaseDice& base = state.base;
    for (const Space space : base.occupied()) {
        if (!within(base.at(space).pips - 1, maxPips - 1)) {
            return "a die with no such face";
        }
    }
    if (base.workers().size() + state.hand.size() > workerCount ||
        base.robots().size() > rules.traits().robotDice) {
        return "more dice than the box holds";
    }
    const SpaceSet robotSites = state.excavated() - rules.board().spacesOf(RoomType::Command);
    const bool sound = robotSites.containsAll(base.robots()) && base.robots().containsAll(base.exhausted()) &&
                       !base.robots().meets(base.workers()) &&
                       (!state.digDie || base.workers().contains(*state.digDie));
    return sound ? "" : "a die where none can be";
}

/// Without fixes, a ship that counts as purple never leaves play.
bool conservesShips(const Rules& rules, const State& state)
{
    return std::ranges::all_of(shipColours, [&](ShipColour colour) {
        return rules.traits().countsAs(colour) != ShipColour::Purple ||
               state.inPlay(colour) == rules.shipsInGame(colour);
    });
}

std::string faultWhilePlaying(Record& record, Random& random)
{
    constexpr std::size_t longestGame = 5000;
    const Rules rules{record.setup};
    State state = rules.start();
    Events scratch;
    while (!state.isOver()) {
        rules.legalEvents(state, scratch);
        if ((scratch.empty() && state.phase() != Phase::Roll) || record.events.size() > longestGame) {
            return "a stuck position";
        }
        record.events.push_back(drawRandomMove(rules, state, random, scratch));
        if (rules.apply(state, record.events.back())) {
            return "a listed event was refused";
        }
        if (std::string broken = brokenLimit(rules, state);
            !broken.empty() || !conservesShips(rules, state)) {
            return broken.empty() ? "a ship went missing" : broken;
        }
    }
    const auto parsed = parseRecord(writeRecord(record));
    const auto* again = std::get_if<ParsedRecord>(&parsed);
    return again != nullptr && again->record == record && Game{again->record}.state() == state
               ? ""
               : "its text replays otherwise";
}

} // namespace

Space anySpace(Random& random)
{
    return static_cast<Space>(random.below(spaceCount));
}

Cell anyCell(Random& random)
{
    return {static_cast<Column>(random.below(columnCount)), random.between(0, maxSkyRows)};
}

Fix randomFix(Random& random)
{
    const Pips pips{random.between(1, maxPips)};
    const bool either = random.below(2) == 0;
    const std::array<Fix, 19> fixes{
        FixTrack{static_cast<Track>(random.below(5)), random.between(-1, 5)},
        FixExcavator{anySpace(random)},
        FixShip{anyCell(random), random.pick(shipColours)},
        FixShip{anyCell(random)},
        FixMove{anyCell(random), anyCell(random)},
        FixMove{anySpace(random), anySpace(random)},
        FixWaiting{random.pick(shipColours), random.between(0, 3)},
        FixDie{anySpace(random), Die{either ? DieColour::Grey : DieColour::White, pips}},
        FixDie{anySpace(random), Die{DieColour::Robot, pips}, either},
        FixDie{anySpace(random)},
        FixHand{{{pips}, {pips}}},
        FixHand{either ? Roll{} : Roll{{}, {pips}}},
        FixHand{{{pips, pips, pips}, {pips, pips}}},
        FixTrack{static_cast<Track>(random.below(5)), random.between(5, 20)},
        FixToken{pips, {.spot = TokenSpot::Base, .space = anySpace(random)}},
        FixPhase{static_cast<Phase>(random.below(6))},
        FixToken{pips, {TokenSpot::Sky, anyCell(random)}},
        FixToken{pips, {static_cast<TokenSpot>(random.below(3))}},
        FixSpent{random.pick(allAbilities()).ability, either},
    };
    return random.pick(fixes);
}

Setup randomSetup(Random& random)
{
    Setup setup = drawAnySetup(builtInCatalogue(), random);
    setup.house = HouseRules::fromBits(static_cast<unsigned>(random.below(4)));
    setup.rolls = random.below(4) == 0 ? Rolls::Unlogged : Rolls::Logged;
    return setup;
}

std::string brokenLimit(const Rules& rules, const State& state)
{
    const Board& board = rules.board();
    if (!within(state.energy, board.maxEnergy()) || !within(state.damage, board.damageLimit()) ||
        !within(state.research, board.researchTop()) || !within(state.mothership, board.skullRow()) ||
        state.excavator < board.excavatorStart() || state.excavator > lastSpace) {
        return "a marker off its track";
    }
    return brokenShips(rules, state) + brokenDice(rules, state);
}

std::string faultInRandomGame(std::uint64_t seed)
{
    Random random{seed};
    Record record{randomSetup(random)};
    const std::string fault = faultWhilePlaying(record, random);
    return fault.empty() ? fault : fault + " with seed " + std::to_string(seed) + ":\n" + writeRecord(record);
}

} // namespace skylog
