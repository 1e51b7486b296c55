#include "core/wording/log_lines.h"

#include "core/record/game.h"
#include "core/record/notation.h"
#include "core/record/record_text.h"
#include "core/wording/effect_sum.h"
#include "core/wording/labels.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/text.h"

#include <algorithm>

namespace skylog::wording {
namespace {

/// How far the ships of each column dropped. A column other than the die's own is named.
QStringList descentNotes(const Effects& effects, Column own)
{
    QStringList notes;
    for (const Column column : allColumns) {
        int ships = 0;
        int rows = 0;
        for (const Effect& effect : effects) {
            if (const auto* move = effect.as<ShipMoved>();
                move != nullptr && isDescent(*move) && move->from.column == column) {
                ++ships;
                rows = move->to.row - move->from.row;
            }
        }
        if (ships > 0 && column == own) {
            notes.prepend(filled(ships == 1 ? Text::tr("ship down %1") : Text::tr("ships down %1"), rows));
        } else if (ships > 0) {
            notes << filled(Text::tr("column %1 down %2"), spell(column), rows);
        }
    }
    return notes;
}

QString pieceNote(const Effect& effect)
{
    return std::visit(
        Overloaded{
            [](const DieChanged& change) {
                return filled(
                    QStringLiteral("%1 → %2"),
                    uncapitalised(change.space ? dieOn(change.before, *change.space) : nameOf(change.before)),
                    change.after.pips);
            },
            [](const DieTransferred& move) {
                return filled(Text::tr("%1 from %2 to %3"), uncapitalised(nameOf(move.die)), spell(move.from),
                              spell(move.to));
            },
            [](const ShipMoved& move) {
                if (move.motion == Motion::Push) {
                    return filled(Text::tr("%1 from %2 to %3"), uncapitalised(nameOf(move.colour)),
                                  spell(move.from), spell(move.to));
                }
                if (move.motion == Motion::Teleport) {
                    return filled(Text::tr("teleport to %1"), spell(move.to));
                }
                return move.motion == Motion::Arrow ? filled(Text::tr("arrow to %1"), spell(move.to))
                                                    : QString();
            },
            [](const ShipsJoined& ships) {
                const bool fromSupply = ships.from == ShipPlace::Supply && ships.colour == ShipColour::White;
                return fromSupply && ships.count > 0 ? Text::tr("+%n white ships", nullptr, ships.count)
                                                     : QString();
            },
            [](const RowActionApplied& row) {
                return row.action.kind == ActionKind::Descend ? uncapitalised(nameOf(row.action)) : QString();
            },
            [](const RoomResolved& room) {
                return room.type == RoomType::Command
                           ? Text::tr("%n pips to share out", nullptr, room.value.total())
                           : QString();
            },
            [](const RobotBuilt& robot) {
                return filled(Text::tr("robot %1 on %2"), robot.value, spell(robot.space));
            },
            [](const RobotRemoved& robot) {
                return robot.fate == RobotFate::Buried ? Text::tr("robot buried") : QString();
            },
            [](const TokenMoved& token) {
                const bool fromBoard =
                    token.from.spot == TokenSpot::Sky || token.from.spot == TokenSpot::City;
                return fromBoard && token.to.spot == TokenSpot::Box && token.number > 0
                           ? filled(Text::tr("token %1 off"), token.number)
                           : QString();
            },
            [](const auto&) { return QString(); },
        },
        effect.what);
}

QString energyNote(const TrackSum& energy)
{
    if (energy.wasted > 0) {
        return filled(Text::tr("energy %1 → %2 (%3 lost)"), energy.from, energy.to, energy.wasted);
    }
    if (energy.net() == 0) {
        return energy.touched ? filled(Text::tr("energy %1"), energy.to) : QString();
    }
    return filled(Text::tr("energy %1 → %2"), energy.from, energy.to);
}

QStringList notesOn(const Effects& effects)
{
    const EffectSum sum(effects);
    QStringList notes;
    for (const Effect& effect : effects) {
        notes << pieceNote(effect);
    }
    if (sum.shotDown > 0) {
        notes << Text::tr("%n ships shot down", nullptr, sum.shotDown);
    } else if (sum.fightersFlew) {
        notes << Text::tr("no ship shot down");
    }
    if (sum.research.touched) {
        notes << (sum.research.net() == 0 ? Text::tr("research unchanged")
                                          : filled(Text::tr("research %1"), withSign(sum.research.net())));
    }
    if (const int dug = sum.excavator.net(); dug > 0) {
        notes << Text::tr("dug %n spaces", nullptr, dug);
    } else if (dug < 0) {
        notes << uncapitalised(nameOf(RowAction{ActionKind::Excavator, -dug}));
    }
    notes << energyNote(sum.energy) << (sum.cityHits > 0 ? Text::tr("city hit") : QString());
    if (sum.damage.net() != 0) {
        notes << filled(Text::tr("damage %1 → %2"), sum.damage.from, sum.damage.to);
    }
    if (sum.result != Result::None) {
        notes << (sum.result == Result::Won ? Text::tr("game won") : Text::tr("game lost"));
    }
    notes.removeAll(QString());
    return notes;
}

QString joined(QStringList parts)
{
    parts.removeAll(QString());
    return capitalised(withCommas(parts));
}

QString withShipsAndNotes(const QString& head, const Effects& effects, Column own)
{
    return joined(QStringList{head} + descentNotes(effects, own) + logNotes(effects));
}

} // namespace

QStringList logNotes(const Effects& effects)
{
    const bool mothershipMoved = EffectSum(effects).mothership.net() > 0;
    return (mothershipMoved ? QStringList{Text::tr("mothership down")} : QStringList{}) + notesOn(effects);
}

QString logLine(const Rules& rules, const State& before, const Event& event, const Effects& effects)
{
    const QString label = labelOf(rules, before, event);
    const QStringList notes = notesOn(effects);
    return std::visit(
        Overloaded{
            [](const Roll& roll) { return filled(Text::tr("Rolled %1"), rollText(roll)); },
            [](const WholeRound&) { return Text::tr("The dice as they lay, in an unknown order"); },
            [&](const Place& place) {
                return withShipsAndNotes(place.space > before.excavator ? filled(Text::tr("%1 to dig"), label)
                                                                        : label,
                                         effects, columnOf(place.space));
            },
            [&](const Token& token) {
                // A token that drops ships at once names their column.
                return withShipsAndNotes(label, effects,
                                         static_cast<Column>(std::min(token.number, columnCount) - 1));
            },
            [&](const Use&) { return notes.isEmpty() ? label : joined(notes); },
            [&](const Dig&) { return notes.isEmpty() ? label : joined(notes); },
            [](const Skip& skip) { return filled(Text::tr("Skipped the die on %1"), spell(skip.space)); },
            [](const Scrap& scrap) {
                return filled(Text::tr("Scrapped the robot on %1"), spell(scrap.space));
            },
            [&](const End&) {
                return notes.isEmpty() ? Text::tr("Mothership down a row")
                                       : filled(Text::tr("Mothership: %1"), withCommas(notes));
            },
            [&](const Spawn&) {
                return filled(Text::tr("Spawned (%1)"),
                              withCommas(QStringList{uncapitalised(label)} + notes));
            },
            [&](const Act& act) {
                return filled(QStringLiteral("%1: %2"), nameOf(act.by),
                              notes.isEmpty() ? uncapitalised(label) : withCommas(notes));
            },
            [&](const Fix& fix) {
                const Result result = EffectSum(effects).result;
                QStringList parts{std::holds_alternative<FixSpent>(fix) ? label : uncapitalised(label)};
                if (result != Result::None) {
                    parts << uncapitalised(nameOf(result));
                }
                return filled(Text::tr("Fix: %1"), withCommas(parts));
            },
        },
        event);
}

QString logLine(const Game& game, std::size_t index)
{
    const Event& event = game.record().events[index];
    if (index >= game.reach()) {
        return asText(writeEvent(event));
    }
    return logLine(game.rules(), game.stateAt(index), event, game.effectsOf(index));
}

} // namespace skylog::wording
