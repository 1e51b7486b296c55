#include "core/wording/preview.h"

#include "core/record/notation.h"
#include "core/wording/effect_sum.h"
#include "core/wording/errors.h"
#include "core/wording/labels.h"
#include "core/wording/names.h"
#include "core/wording/narration.h"
#include "core/wording/piece_moves.h"
#include "core/wording/table_moves.h"
#include "core/wording/text.h"

#include <algorithm>

namespace skylog::wording {
namespace {

QString placingPattern(DieColour colour)
{
    switch (colour) {
    case DieColour::Grey: return Text::tr("If you place the grey %1 on %2");
    case DieColour::White: return Text::tr("If you place the white %1 on %2");
    default: return Text::tr("If you place a %1 on %2");
    }
}

QString titleFor(const Rules& rules, const State& state, const Event& event)
{
    return std::visit(
        Overloaded{
            [](const Place& place) {
                return filled(placingPattern(place.die.colour), place.die.pips, spell(place.space));
            },
            [](const Use& use) { return filled(Text::tr("If you resolve the room on %1"), spell(use.room)); },
            [](const Dig&) { return Text::tr("If you dig"); },
            [](const End&) { return Text::tr("If you end the round"); },
            [&](const auto&) { return labelOf(rules, state, event); },
        },
        event);
}

Line valueLine(RoomType type, const RoomValue& value, int cost, Cause cause)
{
    return {cost == 0 ? filled(Text::tr("%1: value %2, free."), nameOf(type), value.total())
                      : filled(Text::tr("%1: value %2, for %3 energy."), nameOf(type), value.total(), cost),
            valueParts(value), cause};
}

Rule ruleFor(RoomType type)
{
    switch (type) {
    case RoomType::Energy: return Rule::EnergyRoom;
    case RoomType::Research: return Rule::ResearchRoom;
    case RoomType::Fighter: return Rule::FighterRoom;
    case RoomType::Robot: return Rule::RobotRoom;
    case RoomType::Command: break;
    }
    return Rule::RoomValue;
}

QString researchReach(const Board& board, int from, int value)
{
    if (from >= board.researchTop()) {
        return {};
    }
    const int steps = board.researchSteps(from, value);
    return steps > 0 ? Text::tr("Enough for %n spaces.", nullptr, steps)
                     : filled(Text::tr("Not enough: the next space costs %1."),
                              board.researchTrack()[static_cast<std::size_t>(from)].cost);
}

Lines roomLines(const Rules& rules, const State& after, const Room& room)
{
    if (!after.excavated().containsAll(room.spaces)) {
        return {{.text = Text::tr("This room is not fully excavated, so it does not work yet."),
                 .cause = Rule::RoomValue}};
    }
    const int missing = (room.spaces - after.base.occupied()).size();
    Lines lines;
    for (const RoomType type : room.effects) {
        const RoomValue value = rules.roomValue(after, room, type);
        Line line = valueLine(type, value, room.cost, ruleFor(type));
        if (missing > 0) {
            line.text = filled(Text::tr("%1: needs %n more dice.", nullptr, missing), nameOf(type));
            line.detail = paragraph({filled(Text::tr("Cost: %1 energy."), room.cost),
                                     filled(Text::tr("So far: %1"), uncapitalised(line.detail))});
        } else if (type == RoomType::Research) {
            line.text = paragraph({line.text, researchReach(rules.board(), after.research, value.total())});
        }
        if (room.cost > after.energy) {
            line.detail = paragraph({line.detail, filled(Text::tr("You have %1 energy now."), after.energy)});
        }
        lines.push_back(line);
    }
    return lines;
}

/// What the die will be good for in the rooms phase.
Lines spaceLines(const Rules& rules, const State& before, const State& after, Space space)
{
    if (space > before.excavator) {
        const int steps = stepsBetween(before.excavator, space);
        return {{after.excavator == before.excavator
                     ? Text::tr("Dig die, %n spaces ahead. Digging costs 1 energy.", nullptr, steps)
                     : Text::tr("Dig die, %n spaces ahead. This dig is free.", nullptr, steps),
                 Text::tr("The space under it has no effect."), Rule::Digging}};
    }
    if (const Room* room = rules.board().roomAt(space)) {
        return roomLines(rules, after, *room);
    }
    if (rules.board().guns().contains(space)) {
        return {{.text = Text::tr("Gun: ships drop 1 less."), .cause = Rule::ShipsDescend}};
    }
    return {{.text = Text::tr("Tunnel: no effect of its own."), .cause = Rule::Digging}};
}

Lines resolvedLines(const Rules& rules, const State& before, const State& after, Effects effects)
{
    Lines lines;
    for (const Effect& effect : effects) {
        if (const auto* room = effect.as<RoomResolved>()) {
            lines.push_back({filled(Text::tr("%1: value %2."), nameOf(room->type), room->value.total()),
                             valueParts(room->value), effect.cause});
        }
    }
    std::erase_if(effects, [](const Effect& effect) { return effect.as<WorkerRemoved>() != nullptr; });
    const Lines moves = narrate(rules, before, after, effects);
    lines.insert(lines.end(), moves.begin(), moves.end());
    return lines;
}

} // namespace

Preview preview(const Rules& rules, const State& state, const Event& event)
{
    Preview result{titleFor(rules, state, event), {}};
    State after = state;
    Effects effects;
    if (const Verdict refusal = rules.apply(after, event, &effects)) {
        result.lines.push_back({explain(*refusal, rules, state, event), {}, refusal->cause, true});
        return result;
    }
    if (std::holds_alternative<Use>(event) || std::holds_alternative<Dig>(event)) {
        result.lines = resolvedLines(rules, state, after, effects);
        return result;
    }
    if (const Place* place = std::get_if<Place>(&event)) {
        result.lines = spaceLines(rules, state, after, place->space);
    }
    const Lines moves = tableMoves(rules, state, event);
    result.lines.insert(result.lines.end(), moves.begin(), moves.end());
    return result;
}

Lines outcomeOf(const Rules& rules, const State& state, const Events& events)
{
    State after = state;
    Effects effects;
    for (const Event& event : events) {
        if (rules.apply(after, event, &effects)) {
            break;
        }
    }
    const EffectSum sum(effects);
    Lines lines;
    if (sum.result != Result::None) {
        lines.push_back(sum.result == Result::Won
                            ? Line{Text::tr("This wins the game."), {}, Rule::Victory}
                            : Line{Text::tr("This loses the game."), {}, Rule::Defeat, true});
    }
    if (sum.research.net() != 0) {
        lines.push_back({filled(Text::tr("Research %1, to %2 of %3."), withSign(sum.research.net()),
                                after.research, rules.board().researchTop()),
                         {},
                         Rule::ResearchRoom});
    }
    if (const int dug = sum.excavator.net(); dug > 0) {
        lines.push_back({Text::tr("Digs %n spaces.", nullptr, dug), {}, Rule::Digging});
    }
    if (sum.shotDown > 0) {
        lines.push_back({Text::tr("Shoots down %n ships.", nullptr, sum.shotDown), {}, Rule::FighterRoom});
    }
    if (sum.robotsBuilt > 0) {
        lines.push_back({Text::tr("Builds %n robots.", nullptr, sum.robotsBuilt), {}, Rule::RobotRoom});
    }
    if (sum.damage.net() != 0) {
        lines.push_back({filled(Text::tr("Damage %1 → %2."), state.damage, after.damage),
                         {},
                         Rule::Defeat,
                         sum.damage.net() > 0});
    }
    if (sum.energy.touched) {
        lines.push_back({filled(Text::tr("Energy %1 → %2."), state.energy, after.energy),
                         energyLine(sum.energy).detail, Rule::EnergyRoom});
    }
    return lines;
}

QString valueParts(const RoomValue& value)
{
    QStringList parts{filled(Text::tr("dice %1"), value.dice)};
    const auto addPart = [&](const QString& pattern, int amount) {
        if (amount != 0) {
            parts << filled(pattern, withSign(amount));
        }
    };
    addPart(Text::tr("room %1"), value.modifier);
    addPart(Text::tr("city %1"), value.city);
    addPart(Text::tr("character %1"), value.character);
    addPart(Text::tr("scenario %1"), value.scenario);
    if (parts.size() == 1) {
        return filled(Text::tr("Value %1."), value.total());
    }
    return filled(Text::tr("Value %1: %2."), value.total(), withCommas(parts));
}

} // namespace skylog::wording
