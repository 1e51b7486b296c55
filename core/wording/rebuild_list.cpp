#include "core/wording/landmarks.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/piece_moves.h"
#include "core/wording/table_moves.h"
#include "core/wording/text.h"

#include <algorithm>

namespace skylog::wording {
namespace {

Line labelled(const QString& label, const QString& value, Cause cause = {})
{
    return {filled(QStringLiteral("%1: %2."), label, value), {}, cause};
}

void listTiles(Lines& lines, const Setup& setup)
{
    lines.push_back(labelled(Text::tr("Sky tiles, from the top"), skyLine(setup)));
    QStringList costs;
    for (const SkyTile& tile : setup.sky) {
        costs << asText(tile.rows.front().researchCost);
    }
    lines.back().detail = filled(Text::tr("Their top research spaces read %1."), withCommas(costs));
    lines.push_back({filled(setup.damaged ? Text::tr("City: %1, on its damaged side.")
                                          : Text::tr("City: %1, on its normal side."),
                            nameOf(setup.city)),
                     {},
                     setup.city.ability});
    lines.push_back({filled(Text::tr("Base: tile %1 above, tile %2 below."), setup.top.id, setup.bottom.id)});
    if (setup.scenario != Ability::None) {
        lines.push_back(labelled(Text::tr("Scenario"), nameOf(setup.scenario), setup.scenario));
    }
}

void listMarkers(Lines& lines, const Rules& rules, const State& state)
{
    lines.push_back({state.mothership == 0 ? Text::tr("Mothership: above the sky.")
                                           : Text::tr("Mothership: %n rows down.", nullptr, state.mothership),
                     {},
                     Rule::MothershipDescends});
    if (state.research == 0) {
        lines.push_back({Text::tr("Research: on the start."), {}, Rule::ResearchRoom});
    } else {
        const int cost = rules.board().researchTrack()[static_cast<std::size_t>(state.research - 1)].cost;
        lines.push_back(
            {filled(Text::tr("Research: %n spaces from the start, on the %1.", nullptr, state.research),
                    cost),
             {},
             Rule::ResearchRoom});
    }
    lines.push_back(labelled(nameOf(Track::Energy), asText(state.energy), Rule::EnergyRoom));
    lines.push_back(labelled(nameOf(Track::Damage), asText(state.damage), Rule::Defeat));
    lines.push_back(labelled(Text::tr("Excavator"), landmark(rules, state.excavator), Rule::Digging));
}

void listShips(Lines& lines, const Rules& rules, const State& state)
{
    for (const ShipColour colour : shipColours) {
        ColumnSet onDropPoints;
        for (const Column column : allColumns) {
            if (state.ships.at({column, state.mothership}) == colour) {
                onDropPoints.add(column);
            }
        }
        if (!onDropPoints.empty()) {
            lines.push_back({spawnLine(colour, onDropPoints).text, {}, Rule::Spawning});
        }
    }
    for (const Cell cell : state.ships.cells()) {
        if (const auto colour = state.ships.at(cell); colour && cell.row != state.mothership) {
            lines.push_back(labelled(nameOf(*colour), landmark(rules, state, cell), Rule::ShipsDescend));
        }
    }
    for (const ShipColour colour : shipColours) {
        if (state.waiting(colour) > 0) {
            lines.push_back({filled(Text::tr("%1 × %2: waiting on the mothership."), nameOf(colour),
                                    state.waiting(colour)),
                             {},
                             Rule::Spawning});
        }
    }
    if (state.banished) {
        lines.push_back({filled(Text::tr("%1: aside, until the mothership reaches row %2."),
                                nameOf(state.banished->colour), state.banished->untilRow),
                         {},
                         Ability::Izox});
    }
    lines.push_back(
        labelled(Text::tr("White ships in the supply"), asText(state.whiteSupply()), Rule::RowAction));
}

void listDice(Lines& lines, const Rules& rules, const State& state)
{
    for (const Space space : state.base.occupied()) {
        const QString name = nameOf(state.base.at(space));
        const bool isRobot = state.base.robots().contains(space);
        lines.push_back(
            labelled(state.base.exhausted().contains(space) ? filled(Text::tr("%1, exhausted"), name) : name,
                     landmark(rules, space), isRobot ? Rule::Robots : Rule::EmptyExcavatedSpace));
    }
    QStringList held;
    for (const Die die : state.hand) {
        // Dice that show no value yet are alike, so they are counted.
        const auto alike = die.pips == 0 ? std::ranges::count(state.hand, die) : 1;
        const QString name =
            uncapitalised(nameOf(die)) + (alike > 1 ? " ×" + QString::number(alike) : QString());
        if (alike == 1 || !held.contains(name)) {
            held << name;
        }
    }
    if (!held.isEmpty()) {
        lines.push_back(labelled(Text::tr("In your hand"), withCommas(held), Rule::OneWorkerAColumn));
    }
}

QString whereTokenLies(const Rules& rules, const State& state, int number)
{
    const TokenPlace& place = state.token(number);
    if (place.spot == TokenSpot::Sky) {
        return tokenLandmark(rules, state, place.cell);
    }
    return place.spot == TokenSpot::Base ? landmark(rules, place.space)
                                         : tokenPlaceText(rules, number, place);
}

void listTokens(Lines& lines, const Rules& rules, const State& state)
{
    const Ability scenario = rules.setup().scenario;
    QStringList pooled;
    for (int number = 1; number <= tokenCount; ++number) {
        const TokenPlace& place = state.token(number);
        if (place.spot == TokenSpot::Pool) {
            pooled << asText(number);
        } else if (place.spot != TokenSpot::Box) {
            const QString name =
                filled(place.faceDown ? Text::tr("Token %1, face down") : Text::tr("Token %1"), number);
            lines.push_back(labelled(rules.traits().skyTokensBlankTheirCell ? Text::tr("Any token") : name,
                                     whereTokenLies(rules, state, number), scenario));
        }
    }
    if (!pooled.isEmpty()) {
        lines.push_back(labelled(Text::tr("Tokens still to come"), withCommas(pooled), scenario));
    }
    QStringList rows;
    for (const int row : rules.traits().faceDownTokenRows) {
        if (row > state.mothership) {
            rows << asText(row);
        }
    }
    if (!rows.isEmpty()) {
        lines.push_back(labelled(Text::tr("Sky rows with a shuffled, face-down token beside them"),
                                 withCommas(rows), scenario));
    }
}

} // namespace

Lines rebuildList(const Rules& rules, const State& state)
{
    Lines lines;
    listTiles(lines, rules.setup());
    for (const TeamMember member : rules.setup().team) {
        lines.push_back(labelled(nameOf(member),
                                 rules.isSpent(state, member.character) ? Text::tr("ability used")
                                                                        : Text::tr("ability unused"),
                                 member.character));
    }
    if (state.citySpent) {
        lines.push_back(
            labelled(nameOf(rules.setup().city), Text::tr("ability used"), rules.setup().city.ability));
    }
    listMarkers(lines, rules, state);
    listShips(lines, rules, state);
    listTokens(lines, rules, state);
    listDice(lines, rules, state);
    return lines;
}

} // namespace skylog::wording
