#include "core/wording/narration.h"

#include "core/wording/landmarks.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/piece_moves.h"
#include "core/wording/preview.h"
#include "core/wording/text.h"

#include <algorithm>
#include <span>
#include <utility>

namespace skylog::wording {
namespace {

/// Walks through the effects, keeping track of where the ships, the mothership and the tokens are meanwhile.
class Narrator {
public:
    Narrator(const Rules& rules, const State& before, const State& after, const Effects& effects)
        : rules_(rules), after_(after), effects_(effects), sum_(effects), now_(before), unmoved_(before.ships)
    {
    }

    Lines lines() &&
    {
        for (index_ = 0; index_ < effects_.size(); ++index_) {
            std::visit([this](const auto& what) { tell(what); }, current().what);
        }
        return std::move(lines_);
    }

private:
    const Effect& current() const { return effects_[index_]; }
    std::span<const Effect> later() const { return std::span(effects_).subspan(index_ + 1); }

    template <typename Kind>
    static bool holds(std::span<const Effect> effects)
    {
        return std::ranges::any_of(effects,
                                   [](const Effect& effect) { return effect.as<Kind>() != nullptr; });
    }

    void add(Line line)
    {
        line.cause = current().cause;
        const Ability by = line.cause.ability;
        if (by != Ability::None && !line.text.startsWith(nameOf(by))) {
            line.detail = paragraph({line.detail, filled(QStringLiteral("(%1)"), nameOf(by))});
        }
        if (!line.text.isEmpty()) {
            lines_.push_back(std::move(line));
        }
    }

    /// The arrow, teleport or blocking that a ship meets where it has just landed.
    const Effect* onwardFrom(Cell cell) const
    {
        for (const Effect& effect : later()) {
            const auto* move = effect.as<ShipMoved>();
            const auto* blocked = effect.as<ShipBlocked>();
            const bool jumps =
                move != nullptr && (move->motion == Motion::Arrow || move->motion == Motion::Teleport);
            if ((jumps && move->from == cell) || (blocked != nullptr && blocked->cell == cell)) {
                return &effect;
            }
        }
        return nullptr;
    }

    /// A ship is named by where it stood before its column began to move.
    QString labelFor(Cell cell, ShipColour colour)
    {
        if (std::exchange(movingColumn_, cell.column) != cell.column) {
            unmoved_ = now_.ships;
        }
        return shipLabel(unmoved_, cell, colour);
    }

    void tell(const ShipMoved& move)
    {
        if (move.motion == Motion::Push) {
            add(pushLine(rules_, now_, move));
        } else if (isDescent(move) &&
                   current().cause.rule != Rule::RowAction) { // A row's action has told them all at once.
            add(descentLine(rules_, now_, labelFor(move.from, move.colour), move, onwardFrom(move.to)));
        }
        now_.ships.take(move.from);
        now_.ships.put(move.to, move.colour);
    }

    void tell(const ShipLeft& left)
    {
        if (left.departure != Departure::Swept) {
            add(departureLine(rules_, now_, labelFor(left.from, left.colour), left));
        }
        now_.ships.take(left.from);
    }

    void tell(const ShipsJoined& ships) { add(joiningLine(ships)); }

    void tell(const ShipSpawned& ship)
    {
        if (now_.ships.occupies(ship.cell)) {
            now_.ships.take(ship.cell);
        }
        now_.ships.put(ship.cell, ship.colour);
        if (ship.cell.row != now_.mothership) {
            add({filled(Text::tr("%1: in its place (%2)."), nameOf(ship.colour),
                        landmark(rules_, now_, ship.cell))});
            return;
        }
        spawned_.add(ship.cell.column);
        const auto* next = later().empty() ? nullptr : later().front().as<ShipSpawned>();
        if (next == nullptr || next->colour != ship.colour) {
            add(spawnLine(ship.colour, std::exchange(spawned_, {})));
        }
    }

    void tell(const ShipHeldBack& ship)
    {
        add({filled(Text::tr("%1: leave one on the mothership this round."), nameOf(ship.colour))});
    }

    void tell(const MothershipMoved& move)
    {
        const bool carries = std::ranges::any_of(later(), [&](const Effect& effect) {
            const auto* ride = effect.as<ShipMoved>();
            return ride != nullptr && ride->motion == Motion::Ride && ride->to.row == move.to;
        });
        const bool early = current().cause.rule != Rule::MothershipDescends;
        now_.mothership = move.to;
        add({.text = carries ? Text::tr("Mothership: down 1 row, with the ships on its drop points.")
                             : Text::tr("Mothership: down 1 row."),
             .detail = early ? Text::tr("That row's action does not apply.")
                             : rowActionNote(rules_.board().skyRow(move.to).action),
             .warning = early,
             .attention = Attention::EasyToMiss});
        tellSweep(move.to);
        tellSweep(move.from);
    }

    /// The ships that the mothership's move takes from one row go in one line, right after it.
    void tellSweep(int row)
    {
        ColumnSet columns;
        Cause cause;
        for (const Effect& effect : later()) {
            if (effect.as<MothershipMoved>() != nullptr) {
                break;
            }
            const auto* left = effect.as<ShipLeft>();
            if (left != nullptr && left->departure == Departure::Swept && left->from.row == row) {
                columns.add(left->from.column);
                cause = effect.cause;
            }
        }
        if (!columns.empty()) {
            lines_.push_back(
                {sweepLine(columns, row < now_.mothership).text, {}, cause, false, Attention::EasyToMiss});
        }
    }

    static QString rowActionNote(RowAction action)
    {
        return action.kind == ActionKind::None
                   ? Text::tr("That row has no action.")
                   : filled(Text::tr("That row's action: %1."), uncapitalised(nameOf(action)));
    }

    void tell(const RowActionApplied& row)
    {
        movingColumn_.reset();
        if (row.action.kind == ActionKind::Descend) {
            add({filled(Text::tr("Every ship: down %1."), row.action.amount),
                 Text::tr("They trigger nothing where they stop.")});
        }
    }

    void tell(const WorkerRemoved& worker)
    {
        removed_.add(worker.space);
        if (holds<WorkerRemoved>(untilASpaceIsNeeded())) {
            return;
        }
        if (removed_.size() == 1 && worker.space == now_.digDie) {
            removed_ = {};
            add({.text = Text::tr("Take back the dig die."), .attention = Attention::Obvious});
        } else {
            Line line = removalLine(rules_, std::exchange(removed_, {}),
                                    holds<WorkerRemoved>(later()) ? 1 : after_.base.workers().size());
            line.detail = paragraph({line.detail, soleRoomValue()});
            line.attention = Attention::Obvious;
            add(line);
        }
    }

    /// The effects before the next one that puts a piece in the base, or starts the mothership phase.
    std::span<const Effect> untilASpaceIsNeeded() const
    {
        const auto end = std::ranges::find_if(later(), [](const Effect& effect) {
            return effect.as<RobotBuilt>() != nullptr || effect.as<DieTransferred>() != nullptr ||
                   effect.as<MothershipMoved>() != nullptr;
        });
        return {later().begin(), end};
    }

    QString soleRoomValue() const
    {
        QStringList values;
        for (const Effect& effect : effects_) {
            if (const auto* room = effect.as<RoomResolved>()) {
                values << valueParts(room->value);
            }
        }
        return values.size() == 1 ? values.front() : QString();
    }

    void tell(const RoomResolved& room)
    {
        if (room.type == RoomType::Command) {
            add({Text::tr("Share out %n pips among your other dice.", nullptr, room.value.total())});
        } else if (room.type == RoomType::Fighter && sum_.shotDown == 0) {
            add({Text::tr("The fighters shoot nothing down."),
                 filled(Text::tr("They reach explosions up to %1."), room.value.total())});
        }
    }

    void tell(const EnergyChanged& /*change*/)
    {
        if (!holds<EnergyChanged>(later())) {
            add(energyLine(sum_.energy));
        }
    }

    void tell(const ResearchMoved& /*move*/)
    {
        if (!holds<ResearchMoved>(later())) {
            add(researchLine(rules_.board(), sum_.research));
        }
    }

    void tell(const DamageChanged& /*change*/)
    {
        if (!holds<DamageChanged>(later())) {
            add(damageLine(sum_.damage, rules_.damageLimit(after_)));
        }
    }

    void tell(const DieTransferred& move)
    {
        if (now_.base.occupied().contains(move.from)) {
            add(dieLine(rules_, current()));
        } else {
            add({filled(Text::tr("%1, just taken back: return it to the base (%2)."), nameOf(move.die),
                        landmark(rules_, move.to))});
        }
    }

    void tell(const ExcavatorMoved& move) { add(excavatorLine(rules_, move)); }

    void tell(const TokenMoved& token)
    {
        const auto* next = later().empty() ? nullptr : later().front().as<TokenMoved>();
        const bool shuffledWithNext =
            token.to.spot == TokenSpot::Pool && next != nullptr && next->to.spot == TokenSpot::Pool;
        if (!shuffledWithNext) {
            add(tokenLine(rules_, now_, token));
        }
        if (token.number > 0) {
            now_.tokens[static_cast<std::size_t>(token.number - 1)] = token.to;
        }
    }

    void tell(const AbilitySpent& /*spent*/)
    {
        add({filled(Text::tr("%1: used for this game."), nameOf(current().cause.ability))});
    }

    void tell(const GameEnded& end)
    {
        add({.text = endingText(end.result), .warning = end.result != Result::Won});
    }

    /// The dice and robots, and what needs no move of its own.
    template <typename Other>
    void tell(const Other& /*other*/)
    {
        add(dieLine(rules_, current()));
    }

    const Rules& rules_;
    const State& after_;
    const Effects& effects_;
    EffectSum sum_;

    std::size_t index_ = 0;
    State now_;
    Fleet unmoved_;
    std::optional<Column> movingColumn_;
    ColumnSet spawned_;
    SpaceSet removed_;
    Lines lines_;
};

} // namespace

Lines narrate(const Rules& rules, const State& before, const State& after, const Effects& effects)
{
    return Narrator(rules, before, after, effects).lines();
}

} // namespace skylog::wording
