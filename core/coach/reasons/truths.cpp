#include "core/coach/reasons/truths.h"

#include "core/coach/evaluation/projection.h"
#include "core/coach/reasons/undone.h"

#include <algorithm>

namespace skylog {
namespace {

/// Less than this is lost in most laboratories, however well they are used.
constexpr int researchWorthMentioning = 3;
/// A lower die does little harm in any column.
constexpr int highPips = 4;

template <typename Kind, typename Test>
int countEffects(const Effects& effects, Test test)
{
    return static_cast<int>(std::ranges::count_if(effects, [&test](const Effect& effect) {
        return effect.as<Kind>() != nullptr && test(*effect.as<Kind>(), effect.cause);
    }));
}

int iconsHitIn(const Effects& effects)
{
    return countEffects<MothershipMoved>(
        effects, [](const MothershipMoved&, Cause cause) { return cause.rule == Rule::SpacesTrigger; });
}

int cityHitsIn(const Effects& effects)
{
    return countEffects<ShipLeft>(
        effects, [](const ShipLeft& left, Cause) { return left.departure == Departure::HitCity; });
}

int shotDownIn(const Effects& effects)
{
    return countEffects<ShipLeft>(
        effects, [](const ShipLeft& left, Cause) { return left.departure == Departure::ShotDown; });
}

/// Up to where a scenario moves the ships of another column, as the dice phase ends.
Effects ownEffectsOf(const Place& place, const Effects& effects)
{
    const auto isElsewhere = [column = columnOf(place.space)](const Effect& effect) {
        const auto* moved = effect.as<ShipMoved>();
        const auto* left = effect.as<ShipLeft>();
        return effect.cause.ability != Ability::None && ((moved != nullptr && moved->from.column != column) ||
                                                         (left != nullptr && left->from.column != column));
    };
    return {effects.begin(), std::ranges::find_if(effects, isElsewhere)};
}

/// Plays a line through the rules, and notes what each move does.
class Witness {
public:
    Witness(const Rules& rules, const State& from) : rules_(rules), from_(from), state_(from) {}

    Reasons follow(const Events& line)
    {
        for (std::size_t index = 0; index < line.size(); ++index) {
            const State before = state_;
            Effects effects;
            rules_.applyLegal(state_, line[index], &effects);
            std::visit(Overloaded{[&](const Place& place) { notePlace(before, place, effects); },
                                  [&](const Use& use) {
                                      noteRoom(use.room, effects, false);
                                      notePayment(before, use.room, std::span{line}.subspan(index + 1));
                                  },
                                  [&](const Dig&) { noteDig(before, state_, false); },
                                  [&](const Act& act) { noteAbility(act.by, before, effects); },
                                  [&](const End&) { noteEnd(before); },
                                  [&](const Spawn& spawn) { noteSpawn(spawn); }, [](const auto&) {}},
                       line[index]);
            shotDown_ += shotDownIn(effects);
        }
        noteOutcome();
        return std::move(truths_);
    }

private:
    void add(const Reason& truth) { truths_.push_back(truth); }

    void notePlace(const State& before, const Place& place, const Effects& effects)
    {
        placed_.push_back(place);
        taken_ = state_.base.occupied();
        const auto say = [&](ReasonKind kind, Aspect aspect, int amount = 0) {
            add({.kind = kind, .aspect = aspect, .die = place.die, .space = place.space, .amount = amount});
        };
        const Effects own = ownEffectsOf(place, effects);
        if (iconsHitIn(own) > 0) {
            say(ReasonKind::HitsIcon, Aspect::MothershipHeight);
        }
        if (const int hits = cityHitsIn(own); hits > 0) {
            say(ReasonKind::HitsCity, Aspect::Health, hits);
        }
        iconsHit_ += iconsHitIn(effects);
        cityHits_ += cityHitsIn(effects);
        for (const Effect& effect : own) {
            const auto* moved = effect.as<ShipMoved>();
            if (moved != nullptr && state_.ships.occupies(moved->to) && moved->to.row > state_.mothership &&
                rules_.markAt(state_, moved->to).isExplosion()) {
                say(ReasonKind::ExposesShip, Aspect::ShipsExposed, rules_.markAt(state_, moved->to).number);
            }
        }
        const bool columnIsEmpty = before.ships.rows(columnOf(place.space)).empty();
        if (columnIsEmpty && place.die.pips >= highPips && before.ships == state_.ships) {
            say(ReasonKind::FindsEmptyColumn, Aspect::ShipHeight);
        } else if (!columnIsEmpty && before.ships == state_.ships &&
                   rules_.board().guns().contains(place.space)) {
            say(ReasonKind::GunHoldsShips, Aspect::ShipHeight);
        }
        if (place.space > before.excavator) {
            say(ReasonKind::DigsLittle, Aspect::Digging, stepsBetween(before.excavator, place.space));
        }
        if (state_.hand.empty() && !state_.isOver() && !state_.digDie && !state_.thisRound.dug) {
            add({.kind = ReasonKind::DoesNotDig, .aspect = Aspect::Digging});
        }
    }

    void noteRoom(Space room, const Effects& effects, bool pending)
    {
        const auto say = [&](ReasonKind kind, Aspect aspect, int amount, int least = 1) {
            if (amount >= least) {
                add({.kind = kind, .aspect = aspect, .room = room, .amount = amount, .pending = pending});
            }
        };
        for (const Effect& effect : effects) {
            const auto* research = effect.as<ResearchMoved>();
            const auto* energy = effect.as<EnergyChanged>();
            if (research != nullptr && effect.cause.rule == Rule::ResearchRoom) {
                say(ReasonKind::Researches, Aspect::Research, research->to - research->from);
                say(ReasonKind::WastesResearch, Aspect::Research, pending ? 0 : research->wasted,
                    researchWorthMentioning);
            } else if (energy != nullptr && effect.cause.rule == Rule::EnergyRoom) {
                say(ReasonKind::GivesEnergy, Aspect::Energy, energy->to - energy->from);
                say(ReasonKind::WastesEnergy, Aspect::Energy, pending ? 0 : energy->wasted, 2);
            } else if (const auto* robot = effect.as<RobotBuilt>()) {
                say(ReasonKind::BuildsRobot, Aspect::RobotPips, robot->value);
            }
        }
        // A ship whose column has no die yet will have moved on by the rooms phase.
        const ColumnSet open = pending ? projectionOf(rules_, state_).openColumns : ColumnSet{};
        say(ReasonKind::ShootsDown, Aspect::ShipsShot,
            countEffects<ShipLeft>(effects, [open](const ShipLeft& left, Cause) {
                return left.departure == Departure::ShotDown && !open.contains(left.from.column);
            }));
    }

    void noteAbility(Ability ability, const State& before, const Effects& effects)
    {
        const auto say = [&](ReasonKind kind, Aspect aspect, int amount) {
            if (amount > 0) {
                add({.kind = kind, .aspect = aspect, .amount = amount, .ability = ability});
            }
        };
        say(ReasonKind::AbilityResearches, Aspect::Research, state_.research - before.research);
        say(ReasonKind::AbilityDigs, Aspect::Digging, stepsBetween(before.excavator, state_.excavator));
        say(ReasonKind::AbilityShoots, Aspect::ShipsShot, shotDownIn(effects));
        say(ReasonKind::AbilityGivesEnergy, Aspect::Energy, state_.energy - before.energy);
    }

    /// Plays the rest without the room, to see what could then not be paid for.
    void notePayment(State without, Space generator, std::span<const Event> rest)
    {
        if (state_.energy <= without.energy) {
            return;
        }
        for (const Event& event : rest) {
            const Verdict verdict = rules_.apply(without, event);
            if (!verdict) {
                continue;
            }
            const auto* use = std::get_if<Use>(&event);
            if (verdict->fault == Fault::NotEnoughEnergy && use != nullptr) {
                add({.kind = ReasonKind::PaysForRoom,
                     .aspect = Aspect::Energy,
                     .space = generator,
                     .room = use->room});
            } else if (verdict->fault == Fault::NotEnoughEnergy && std::holds_alternative<Dig>(event)) {
                add({.kind = ReasonKind::PaysForDig, .aspect = Aspect::Energy, .space = generator});
            }
            return;
        }
    }

    void noteDig(const State& before, const State& after, bool pending)
    {
        Reason truth{.kind = ReasonKind::Digs,
                     .aspect = Aspect::Digging,
                     .space = before.digDie.value_or(Space{}),
                     .amount = stepsBetween(before.excavator, after.excavator),
                     .pending = pending};
        if (truth.amount > 0) {
            add(truth);
        }
        truth.kind = ReasonKind::OpensLaboratory;
        for (const Room& room : rules_.board().rooms()) {
            if (room.has(RoomType::Research) && room.spaces.size() > 1 &&
                after.excavated().containsAll(room.spaces) && !before.excavated().containsAll(room.spaces)) {
                truth.room = room.anchor;
                add(truth);
            }
        }
    }

    void noteEnd(const State& before)
    {
        const Undone undone = leftUndone(rules_, before);
        if (undone.unpaidDig || undone.unusedDig) {
            add({.kind = undone.unpaidDig ? ReasonKind::NoEnergyToDig : ReasonKind::LeavesDig,
                 .aspect = Aspect::Digging});
        }
        for (const Space room : undone.unpaidRooms | undone.unusedRooms) {
            add({.kind =
                     undone.unpaidRooms.contains(room) ? ReasonKind::NoEnergyForRoom : ReasonKind::LeavesRoom,
                 .aspect = aspectOf(*rules_.board().roomAt(room)),
                 .room = room});
        }
        for (const Place& place : placed_) {
            const Room* room = rules_.board().roomAt(place.space);
            if (room != nullptr && place.space < from_.excavator &&
                before.base.workers().contains(place.space) &&
                !(before.base.occupied() | taken_).containsAll(room->spaces)) {
                add({.kind = ReasonKind::LeavesRoomUnfilled,
                     .aspect = aspectOf(*room),
                     .room = room->anchor});
            }
        }
        const int researched = before.research - from_.research;
        if (researched >= 0) {
            add({.kind = researched > 0 ? ReasonKind::ResearchesLittle : ReasonKind::DoesNotResearch,
                 .aspect = Aspect::Research,
                 .amount = researched});
        }
        if (shotDown_ == 0) {
            add({.kind = ReasonKind::ShootsNothing, .aspect = Aspect::ShipsShot});
        }
        add({.kind = before.energy > 0 ? ReasonKind::KeepsEnergy : ReasonKind::DrainsEnergy,
             .aspect = Aspect::Energy,
             .amount = before.energy});
    }

    void noteSpawn(const Spawn& spawn)
    {
        if (from_.step != Step::Spawn) {
            return;
        }
        for (const Column column : spawn.columns()) {
            const int room = std::min(maxPips, rules_.board().lowestRow() - state_.mothership);
            for (int drop = 1; drop <= room; ++drop) {
                const SkyMark mark = rules_.markAt(state_, {column, state_.mothership + drop});
                if (mark.isExplosion() || mark.symbol == SkySymbol::Mothership) {
                    add({.kind = mark.isExplosion() ? ReasonKind::SpawnsAboveExplosion
                                                    : ReasonKind::SpawnsAboveIcon,
                         .aspect = Aspect::ShipsExposed,
                         .amount = drop,
                         .column = column});
                }
            }
        }
    }

    /// Tries the dice that lie in the base, as if the rooms phase had come.
    void notePending()
    {
        State rooms = state_;
        rooms.step = Step::Rooms;
        rooms.question = Question::None;
        rooms.hand = {};
        const Projection projection = projectionOf(rules_, state_);
        SpaceSet tried;
        for (const Place& place : placed_) {
            const Room* room = rules_.board().roomAt(place.space);
            State after = rooms;
            Effects effects;
            if (place.space == state_.digDie) {
                after.energy = 1;
                if (!rules_.apply(after, Dig{})) {
                    noteDig(rooms, after, true);
                }
            } else if (std::ranges::count(projection.unfinished, room, &Projection::Unfinished::room) > 0) {
                add({.kind = ReasonKind::BeginsRoom,
                     .aspect = Aspect::RoomsBegun,
                     .die = place.die,
                     .space = place.space});
            } else if (room != nullptr && !tried.contains(room->anchor)) {
                tried.add(room->anchor);
                after.energy = room->cost;
                if (!rules_.apply(after, Use{.room = room->anchor, .robot = place.space}, &effects) ||
                    !rules_.apply(after, Use{room->anchor}, &effects)) {
                    noteRoom(room->anchor, effects, true);
                }
            }
        }
    }

    void noteOutcome()
    {
        if (state_.result == Result::Won) {
            truths_ = {{.kind = ReasonKind::Wins}};
            return;
        }
        add({.kind = state_.isOver() ? ReasonKind::Loses : ReasonKind::Survives, .aspect = Aspect::Survival});
        if (!state_.isOver() && !state_.base.workers().empty() && state_.step < Step::Rooms) {
            notePending();
        }
        if (!placed_.empty() && iconsHit_ == 0) {
            add({.kind = ReasonKind::AvoidsIcons, .aspect = Aspect::MothershipHeight});
        }
        if (!placed_.empty() && cityHits_ == 0) {
            add({.kind = ReasonKind::SparesCity, .aspect = Aspect::Health});
        }
        for (const TeamMember member : rules_.setup().team) {
            if (!rules_.isSpent(from_, member.character)) {
                add({.kind = rules_.isSpent(state_, member.character) ? ReasonKind::SpendsAbility
                                                                      : ReasonKind::KeepsAbility,
                     .aspect = Aspect::AbilityKept,
                     .ability = member.character});
            }
        }
    }

    const Rules& rules_;
    const State& from_;
    State state_;
    std::vector<Place> placed_;
    SpaceSet taken_; ///< Once the last die was placed.
    int shotDown_ = 0;
    int iconsHit_ = 0;
    int cityHits_ = 0;
    Reasons truths_;
};

} // namespace

Reasons truthsOf(const Rules& rules, const State& from, const Events& line)
{
    return Witness{rules, from}.follow(line);
}

Aspect aspectOf(const Room& room)
{
    switch (room.has(RoomType::Research) ? RoomType::Research : room.effects[0]) {
    case RoomType::Research: return Aspect::Research;
    case RoomType::Fighter: return Aspect::ShipsShot;
    case RoomType::Robot: return Aspect::RobotPips;
    case RoomType::Energy:
    case RoomType::Command: break;
    }
    return Aspect::Energy;
}

} // namespace skylog
