#include "core/wording/round_words.h"

#include "core/record/notation.h"
#include "core/round/catch_up.h"
#include "core/wording/effect_sum.h"
#include "core/wording/errors.h"
#include "core/wording/labels.h"
#include "core/wording/landmarks.h"
#include "core/wording/log_lines.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/piece_moves.h"
#include "core/wording/text.h"

#include <algorithm>
#include <map>

namespace skylog::wording {
namespace {

QString laidDieLabel(const LaidDie& die)
{
    return filled(Text::tr("%1 on %2"), die.pips, spell(die.space));
}

QString rolledHand(const State& state)
{
    Roll roll;
    for (const Die die : state.hand) {
        if (die.pips != 0) {
            (die.colour == DieColour::White ? roll.white : roll.grey).add(die.pips);
        }
    }
    return rollText(roll);
}

QString seenCell(const Rules& rules, const State& state, Cell cell)
{
    return filled(QStringLiteral("%1 (%2)"), spell(cell), landmarkInColumn(rules, state, cell));
}

QString seenShips(const Rules& rules, const State& state, const TableAnswer& answer)
{
    QStringList ships;
    for (const Cell cell : answer.cells) {
        ships << uncapitalised(labelOf(rules, state, Target{cell}));
    }
    return ships.isEmpty() ? Text::tr("No ship") : capitalised(withCommas(ships));
}

QString seenWaiting(const State& state)
{
    QStringList ships;
    for (const ShipColour colour : shipColours) {
        if (state.waiting(colour) > 0) {
            ships << filled(QStringLiteral("%1 × %2"), state.waiting(colour), uncapitalised(nameOf(colour)));
        }
    }
    return ships.isEmpty() ? Text::tr("No ship") : withCommas(ships);
}

QString seenTokens(BitSet<int> numbers)
{
    QStringList tokens;
    for (const int number : numbers) {
        tokens << uncapitalised(filled(Text::tr("Token %1"), number));
    }
    return tokens.isEmpty() ? Text::tr("No token") : capitalised(withCommas(tokens));
}

QString seenPlaces(const Rules& rules, const State& state, const TableAnswer& answer, const QString& none)
{
    QStringList places;
    for (const Cell cell : answer.cells) {
        places << asText(spell(cell));
    }
    for (const Space space : answer.spaces) {
        places << labelOf(rules, state, Target{space});
    }
    return places.isEmpty() ? none : withCommas(places);
}

/// Each ship's way, as "b4 → b8 → c8 (arrow)".
QStringList shipWays(const Effects& effects)
{
    std::vector<std::pair<Cell, QString>> ways;
    for (const Effect& effect : effects) {
        const auto* left = effect.as<ShipLeft>();
        if (left != nullptr && left->departure == Departure::HitCity) {
            ways.emplace_back(Cell{}, filled(Text::tr("%1 → the city"), spell(left->from)));
        }
        const auto* move = effect.as<ShipMoved>();
        if (move == nullptr || move->motion == Motion::Ride) {
            continue;
        }
        const auto way = std::ranges::find(ways, move->from, &std::pair<Cell, QString>::first);
        if (isDescent(*move) || way == ways.end()) {
            ways.emplace_back(move->to,
                              filled(QStringLiteral("%1 → %2"), spell(move->from), spell(move->to)));
        } else {
            way->second = filled(move->motion == Motion::Arrow ? Text::tr("%1 → %2 (arrow)")
                                                               : Text::tr("%1 → %2 (teleport)"),
                                 way->second, spell(move->to));
        }
    }
    QStringList texts;
    for (const auto& [cell, text] : ways) {
        texts << text;
    }
    return texts;
}

Line columnMove(const Place& place, const Effects& effects)
{
    const QStringList ways = shipWays(effects);
    const bool lowersMothership = EffectSum(effects).mothership.net() > 0;
    const std::string column = spell(columnOf(place.space));
    return {ways.isEmpty()
                ? filled(Text::tr("Column %1, a %2: no ship moves."), column, place.die.pips)
                : filled(Text::tr("Column %1, a %2: %3."), column, place.die.pips, withCommas(ways)),
            lowersMothership ? Text::tr("A mothership icon brings the mothership down.") : QString(),
            Rule::ShipsDescend};
}

/// Empty for an effect that cannot be missed.
Line noteOn(const Rules& rules, const State& after, const Effect& effect)
{
    return std::visit(
        Overloaded{
            [](const ShipMoved& move) -> Line {
                if (move.motion != Motion::Arrow && move.motion != Motion::Teleport) {
                    return {};
                }
                return {filled(move.motion == Motion::Arrow
                                   ? Text::tr("An arrow took a ship from %1 to %2.")
                                   : Text::tr("A teleport took a ship from %1 to %2."),
                               spell(move.from), spell(move.to))};
            },
            [](const ShipBlocked& ship) -> Line {
                return {
                    filled(Text::tr("The ship on %1 was blocked, and did not move on."), spell(ship.cell))};
            },
            [](const ShipLeft& ship) -> Line {
                if (ship.departure == Departure::HitCity) {
                    return {.text = filled(
                                Text::tr("A ship hit the city in column %1, and waits on the mothership."),
                                spell(ship.from.column)),
                            .warning = true};
                }
                return {ship.departure == Departure::Swept
                            ? filled(Text::tr("The mothership picked up the ship on %1."), spell(ship.from))
                            : QString()};
            },
            [](const MothershipMoved& move) -> Line {
                return {filled(Text::tr("An icon brought the mothership down to row %1."), move.to),
                        Text::tr("That row's action does not apply."),
                        {},
                        true};
            },
            [&](const ExcavatorMoved& move) { return excavatorLine(rules, move); },
            [&](const TokenMoved& token) { return tokenLine(rules, after, token); },
            [](const auto&) { return Line{}; },
        },
        effect.what);
}

} // namespace

QString explain(const LayoutRefusal& refusal, const Rules& rules, const Layout& layout)
{
    const QString die = refusal.die ? laidDieLabel(layout.dice.at(*refusal.die)) : QString();
    const auto why = [&] { return explain(refusal.refusal, rules, refusal.state, refusal.event); };
    switch (refusal.fault) {
    case LayoutFault::NotNow:
    case LayoutFault::StepRefused: return why();
    case LayoutFault::TooFewDice:
    case LayoutFault::TooManyDice:
        return filled(
            Text::tr("This round has %n dice left to log, not %1.", nullptr, diceToLay(refusal.state)),
            static_cast<int>(layout.dice.size()));
    case LayoutFault::DieRefused:
        return paragraph({filled(Text::tr("The %1 cannot lie there."), die), why()});
    case LayoutFault::NotRolled:
        return filled(
            Text::tr("The %1 cannot come from the roll that you logged, %2, in any order. Change the "
                     "die, or undo the roll."),
            die, rolledHand(refusal.state));
    case LayoutFault::AbilityIdle:
        return filled(Text::tr("%1: this ability could not have been used among these dice."),
                      nameOf(refusal.refusal.cause.ability));
    case LayoutFault::TooManyWays:
        return Text::tr("These abilities could have been used in too many ways. Log one of them on its own, "
                        "before or after the dice.");
    }
    return {};
}

QString explain(const SkyLineError& error)
{
    switch (error.fault) {
    case SkyLineFault::NotAShip:
        return filled(Text::tr("“%1” is not a ship. Type a column from a to e and a row, such as b7."),
                      error.word);
    case SkyLineFault::OffTheSky:
        return filled(Text::tr("No ship can be on %1: that is above the mothership, or below the sky."),
                      error.word);
    case SkyLineFault::CellTwice: return filled(Text::tr("There are two ships on %1."), error.word);
    case SkyLineFault::TooManyShips:
        return filled(
            Text::tr("%1 is one too many: this game has %n ships of that colour.", nullptr, error.most),
            error.word);
    case SkyLineFault::DropPointsUnclear:
        return filled(Text::tr("Which drop points hold the other ships? Add their letters, out of %1."),
                      columnList(error.columns));
    }
    return {};
}

QString explain(const CatchUpError& error, const Rules& rules)
{
    if (const auto* line = std::get_if<SkyLineError>(&error)) {
        return explain(*line);
    }
    if (const auto* refused = std::get_if<RefusedFix>(&error)) {
        return paragraph({labelOf(rules, refused->state, refused->fix) + QLatin1Char('.'),
                          explain(refused->refusal, rules, refused->state, refused->fix)});
    }
    switch (std::get<CatchUpFault>(error)) {
    case CatchUpFault::NoSky: return Text::tr("Enter the ships first: Skylog cannot know where they are.");
    case CatchUpFault::BadExcavator:
        return filled(Text::tr("Type the excavator's space: %1, where it starts, or one farther along."),
                      spell(rules.board().excavatorStart()));
    case CatchUpFault::BadRobots: break;
    }
    return Text::tr("Type a space and a value for each robot, such as b2 4.");
}

QString questionFor(const Sight& sight)
{
    const std::string column = spell(sight.column);
    switch (sight.kind) {
    case SightKind::Ending: return Text::tr("Did the game end during these dice?");
    case SightKind::TurnedTokens: return Text::tr("Which token did you turn up?");
    case SightKind::Mothership: return Text::tr("Which row is the mothership in?");
    case SightKind::Ship: {
        QStringList cells;
        for (const Cell cell : sight.cells) {
            cells << asText(spell(cell));
        }
        const QString last = cells.takeLast();
        return filled(Text::tr("Is your ship on %1 or %2?"), withCommas(cells), last);
    }
    case SightKind::SkyColumn: return filled(Text::tr("Where are the ships in column %1?"), column);
    case SightKind::Damage: return Text::tr("How much damage does your base have?");
    case SightKind::Waiting: return Text::tr("Which ships wait on the mothership?");
    case SightKind::Research: return Text::tr("How far has your research got?");
    case SightKind::Banished:
        return Text::tr(
            "Which row must the mothership reach before the ship that is out of play comes back?");
    case SightKind::BaseToken: return filled(Text::tr("Where is token %1?"), sight.token);
    case SightKind::CityTokens: return Text::tr("Which tokens lie on the city?");
    case SightKind::SkyTokens: return filled(Text::tr("Where is the token in column %1?"), column);
    case SightKind::RobotColumns: return Text::tr("Which columns are your robots in?");
    case SightKind::BaseColumn: return filled(Text::tr("Which dice lie in column %1 of your base?"), column);
    }
    return {};
}

QString labelOf(const Rules& rules, const LaidRound& round, const TableAnswer& answer)
{
    const State& state = round.stateOf(answer);
    switch (round.question().value_or(TableQuestion{}).sight.kind) {
    case SightKind::Ending: return state.isOver() ? nameOf(state.result) : Text::tr("No, it goes on");
    case SightKind::TurnedTokens: return seenTokens(tokensTurnedUp(round.before(), state));
    case SightKind::Mothership:
        return filled(Text::tr("Row %1 (%n rows above the skull)", nullptr,
                               rules.board().skullRow() - state.mothership),
                      state.mothership);
    case SightKind::Ship: return seenCell(rules, state, answer.cells.front());
    case SightKind::SkyColumn: return seenShips(rules, state, answer);
    case SightKind::Damage: return filled(Text::tr("%1 damage"), state.damage);
    case SightKind::Waiting: return seenWaiting(state);
    case SightKind::Research: return Text::tr("%n spaces from the start", nullptr, state.research);
    case SightKind::Banished:
        return capitalised(filled(Text::tr("row %1"), int{state.banished.value_or(Banished{}).untilRow}));
    case SightKind::CityTokens: return seenTokens(state.tokensAt(TokenSpot::City));
    case SightKind::BaseToken:
    case SightKind::SkyTokens: return seenPlaces(rules, state, answer, Text::tr("Not there"));
    case SightKind::RobotColumns:
        return state.base.robots().empty() ? Text::tr("No robot") : columnList(robotColumns(state));
    case SightKind::BaseColumn: return seenPlaces(rules, state, answer, Text::tr("No die"));
    }
    return {};
}

QString noneOfTheseLabel()
{
    return Text::tr("None of these");
}

QString noneOfTheseText()
{
    return Text::tr("No order of these dice gives that, so a ship was moved wrongly, or a die was mistyped. "
                    "These are the right moves.");
}

Lines columnMoves(const Rules& rules, State before, const RoundOutcome& outcome)
{
    std::multimap<Column, Line> byColumn;
    for (const Event& event : outcome.events) {
        Effects effects;
        rules.applyLegal(before, event, &effects);
        if (const Place* place = std::get_if<Place>(&event)) {
            byColumn.emplace(columnOf(place->space), columnMove(*place, effects));
        }
    }
    Lines lines;
    for (const auto& [column, line] : byColumn) {
        lines.push_back(line);
    }
    return lines;
}

Lines roundNotes(const Rules& rules, const State& before, const Events& events)
{
    Lines lines;
    EffectSum sum;
    State state = before;
    for (const Event& event : events) {
        const State earlier = state;
        Effects effects;
        if (rules.apply(state, event, &effects)) {
            break;
        }
        sum.add(effects);
        if (const Act* act = std::get_if<Act>(&event)) {
            lines.push_back({logLine(rules, earlier, event, effects) + QLatin1Char('.'), {}, act->by});
        }
        for (const Effect& effect : effects) {
            if (Line line = noteOn(rules, state, effect); !line.text.isEmpty()) {
                line.cause = effect.cause;
                lines.push_back(std::move(line));
            }
        }
    }
    if (sum.research.net() != 0) {
        lines.push_back(researchLine(rules.board(), sum.research));
    }
    if (sum.damage.net() != 0) {
        lines.push_back(damageLine(sum.damage, rules.damageLimit(state)));
    }
    if (state.isOver()) {
        lines.push_back({.text = endingText(state.result), .warning = state.result != Result::Won});
    }
    return lines;
}

QString stepLine(const Rules& rules, const State& before, std::span<const Event> step)
{
    const bool catchesUp = isCatchUp(step);
    if (!catchesUp && std::ranges::count(step, Event{WholeRound{}}) == 0) {
        return {};
    }
    State state = before;
    Effects effects;
    std::multimap<Column, QString> dice;
    QStringList others;
    for (const Event& event : step) {
        rules.apply(state, event, &effects);
        if (const Place* place = std::get_if<Place>(&event)) {
            dice.emplace(columnOf(place->space), laidDieLabel({place->space, place->die.pips}));
        } else if (const Act* act = std::get_if<Act>(&event)) {
            others << nameOf(act->by);
        }
    }
    if (catchesUp) {
        return filled(Text::tr("Caught up to round %1: %2"), state.round, tracksLine(rules, state));
    }
    QStringList parts;
    for (const auto& [column, die] : dice) {
        parts << die;
    }
    others.removeDuplicates();
    return filled(Text::tr("As they lay: %1"), withCommas(parts + others + logNotes(effects)));
}

} // namespace skylog::wording
