#include "core/wording/landmarks.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/piece_moves.h"
#include "core/wording/text.h"

namespace skylog::wording {
namespace {

QString robotAt(const Rules& rules, Space space)
{
    return filled(Text::tr("Robot (%1)"), landmark(rules, space));
}

Line robotRemoval(const Rules& rules, const RobotRemoved& robot)
{
    Line line{filled(Text::tr("%1: take it off."), robotAt(rules, robot.space))};
    if (robot.fate == RobotFate::Buried) {
        line.detail = Text::tr("Its space is no longer excavated.");
        line.warning = true;
    } else if (robot.fate == RobotFate::UsedUp) {
        line.detail = Text::tr("It is used up.");
    }
    return line;
}

} // namespace

Line energyLine(const TrackSum& energy)
{
    QStringList reasons;
    if (energy.down > 0) {
        reasons << filled(Text::tr("Paid: %1."), energy.down);
    }
    if (energy.up > 0) {
        reasons << filled(Text::tr("Gained: %1."), energy.up);
    }
    if (energy.wasted > 0) {
        reasons << filled(Text::tr("Lost above the top of the track: %1."), energy.wasted);
    }
    if (energy.net() == 0) {
        return {filled(Text::tr("Energy stays at %1."), energy.to), paragraph(reasons)};
    }
    return {
        filled(energy.net() > 0 ? Text::tr("Energy: up to %1.") : Text::tr("Energy: down to %1."), energy.to),
        paragraph(reasons)};
}

Line researchLine(const Board& board, const TrackSum& research)
{
    const auto costOf = [&](int index) {
        return board.researchTrack()[static_cast<std::size_t>(index)].cost;
    };
    const QString detail = paragraph(
        {research.wasted > 0 ? filled(Text::tr("Left over and lost: %1."), research.wasted) : QString(),
         research.to < board.researchTop() ? filled(Text::tr("The next space costs %1."), costOf(research.to))
                                           : QString()});
    const int steps = research.net();
    if (steps == 0) {
        return {Text::tr("Research stays where it is."), detail};
    }
    if (research.to == 0) {
        return {Text::tr("Research: back to the start."), detail};
    }
    return {filled(steps > 0 ? Text::tr("Research: up %n spaces, onto the %1.", nullptr, steps)
                             : Text::tr("Research: back %n spaces, onto the %1.", nullptr, -steps),
                   costOf(research.to - 1)),
            detail};
}

Line damageLine(const TrackSum& damage, int limit)
{
    if (damage.net() == 0) {
        return {filled(Text::tr("Damage stays at %1."), damage.to)};
    }
    const int left = limit - damage.to;
    return {.text =
                filled(Text::tr("Damage: %1, making %2 of %3."), withSign(damage.net()), damage.to, limit),
            .detail = left == 1 ? Text::tr("One more loses the game.") : QString(),
            .warning = damage.net() > 0};
}

Line excavatorLine(const Rules& rules, const ExcavatorMoved& move)
{
    const int steps = stepsBetween(move.from, move.to);
    if (steps == 0) {
        return {Text::tr("The excavator stays where it is.")};
    }
    return {filled(steps > 0 ? Text::tr("Excavator: forward %n spaces (%1).", nullptr, steps)
                             : Text::tr("Excavator: back %n spaces (%1).", nullptr, -steps),
                   landmark(rules, move.to))};
}

Line dieLine(const Rules& rules, const Effect& effect)
{
    const auto dieAt = [&](Die die, Space space) {
        return filled(QStringLiteral("%1 (%2)"), nameOf(die), landmark(rules, space));
    };
    return std::visit(
        Overloaded{
            [](const RerollDue& due) {
                return Line{Text::tr("Reroll %n dice.", nullptr, due.grey + due.white),
                            Text::tr("A white die was placed.")};
            },
            [&](const DieChanged& change) {
                return Line{
                    filled(Text::tr("%1: turn it to %2."),
                           change.space ? dieAt(change.before, *change.space) : dieInHand(change.before),
                           change.after.pips)};
            },
            [&](const DieTransferred& move) {
                return Line{filled(Text::tr("%1: move it to a new space (%2)."), dieAt(move.die, move.from),
                                   landmark(rules, move.to)),
                            Text::tr("No ships move.")};
            },
            [&](const RobotBuilt& robot) {
                return Line{filled(robot.ready ? Text::tr("New robot showing %1, ready (%2).")
                                               : Text::tr("New robot showing %1, exhausted (%2)."),
                                   robot.value, landmark(rules, robot.space))};
            },
            [&](const RobotUsed& robot) {
                return Line{filled(robot.to == robot.from ? Text::tr("%1: exhausted, still showing %2.")
                                                          : Text::tr("%1: turn it to %2, exhausted."),
                                   robotAt(rules, robot.space), robot.to)};
            },
            [&](const RobotRemoved& robot) { return robotRemoval(rules, robot); },
            [&](const RobotsReadied& robots) {
                return Line{robots.spaces.size() == 1
                                ? filled(Text::tr("%1: ready."), robotAt(rules, robots.spaces.first()))
                                : Text::tr("Both robots: ready.")};
            },
            [](const auto&) { return Line{}; },
        },
        effect.what);
}

Line removalLine(const Rules& rules, SpaceSet spaces, int left)
{
    QStringList places;
    for (const Space space : spaces) {
        const Room* room = rules.board().roomAt(space);
        places << (room != nullptr && spaces.containsAll(room->spaces) ? landmark(rules, *room)
                                                                       : landmark(rules, space));
    }
    places.removeDuplicates();
    if (left > 0 && places.size() > 1) {
        return {Text::tr("Take back the %n used dice.", nullptr, spaces.size()),
                capitalised(places.join(QStringLiteral("; "))) + u'.'};
    }
    if (places.size() > 1) {
        return {Text::tr("Take back all your grey and white dice.")};
    }
    return {filled(spaces.size() == 1 ? Text::tr("Take back the die (%1).")
                                      : Text::tr("Take back the dice (%1)."),
                   places.front())};
}

} // namespace skylog::wording
