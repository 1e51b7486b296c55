#include "tests/coach/reason_check.h"

#include <algorithm>
#include <functional>

namespace skylog {
namespace {

struct Transition {
    State before;
    Event event;
    State after;
};

std::vector<Transition> transitionsOf(const Rules& rules, State state, const Events& line)
{
    std::vector<Transition> moves;
    for (const Event& event : line) {
        const State before = state;
        rules.applyLegal(state, event);
        moves.push_back({before, event, state});
    }
    return moves;
}

int shipsShownIn(const State& state)
{
    return state.ships.cells().size();
}

class ReasonCheck {
public:
    ReasonCheck(const Reason& reason, const Rules& rules, const State& from, const Events& line,
                const Events& rival)
        : reason_(reason),
          rules_(rules),
          from_(from),
          moves_(transitionsOf(rules, from, line)),
          rival_(transitionsOf(rules, from, rival)),
          last_(moves_.empty() ? from : moves_.back().after)
    {
        if (reason.pending) {
            resolveAtOnce();
        }
    }

    bool holds() const
    {
        return ofOutcome() || ofAbility() || ofRooms() || ofPlacement() || ofRoundEnd() || ofReroll() ||
               ofSpawn();
    }

private:
    using Test = std::function<bool(const Transition&)>;

    template <typename Kind>
    bool any(const Test& test) const
    {
        return std::ranges::any_of(moves_, [&test](const Transition& move) {
            return std::holds_alternative<Kind>(move.event) && test(move);
        });
    }

    bool inRoom(const Test& test) const
    {
        return any<Use>([&](const Transition& move) {
            return std::get<Use>(move.event).room == reason_.room && test(move);
        });
    }

    bool ofNamedDie(const Test& test) const
    {
        return any<Place>([&](const Transition& move) {
            return move.event == Event{Place{reason_.die, reason_.space}} && test(move);
        });
    }

    const Room& room() const { return *rules_.board().roomAt(reason_.room); }

    /// The table is corrected to the rooms phase, with the energy that the room or the dig needs.
    void resolveAtOnce()
    {
        const bool digs = reason_.aspect == Aspect::Digging;
        State state = last_;
        state.question = Question::None;
        state.hand = {};
        state.step = Step::Rooms;
        state.energy = digs ? 1 : room().cost;
        Event event = Dig{};
        if (!digs) {
            const bool builds = reason_.kind == ReasonKind::BuildsRobot;
            event = Use{.room = reason_.room,
                        .robot = builds ? std::optional{(room().spaces & state.base.workers()).first()}
                                        : std::nullopt};
        }
        moves_ =
            rules_.check(state, event) ? std::vector<Transition>{} : transitionsOf(rules_, state, {event});
    }

    bool ofOutcome() const
    {
        const auto lowersMothership = [](const Transition& move) {
            return move.after.mothership > move.before.mothership;
        };
        const auto hitsCity = [this](const Transition& move) { return shipsPastTheSky(move) > 0; };
        switch (reason_.kind) {
        case ReasonKind::Wins: return last_.result == Result::Won;
        case ReasonKind::Survives: return !last_.isOver();
        case ReasonKind::Loses: return last_.isOver() && last_.result != Result::Won;
        case ReasonKind::MissesWin:
            return last_.result != Result::Won && rival_.back().after.result == Result::Won;
        case ReasonKind::AvoidsIcons: return !any<Place>(lowersMothership);
        case ReasonKind::SparesCity: return !any<Place>(hitsCity);
        case ReasonKind::KeepsAbility: return !rules_.isSpent(last_, reason_.ability);
        case ReasonKind::SpendsAbility:
            return !rules_.isSpent(from_, reason_.ability) && rules_.isSpent(last_, reason_.ability);
        default: return false;
        }
    }

    bool ofAbility() const
    {
        return any<Act>([this](const Transition& move) {
            const auto& [before, event, after] = move;
            const auto gains = [&](int amount) {
                return std::get<Act>(move.event).by == reason_.ability && amount == reason_.amount;
            };
            switch (reason_.kind) {
            case ReasonKind::AbilityResearches: return gains(after.research - before.research);
            case ReasonKind::AbilityDigs: return gains(stepsBetween(before.excavator, after.excavator));
            case ReasonKind::AbilityShoots: return gains(shipsShownIn(before) - shipsShownIn(after));
            case ReasonKind::AbilityGivesEnergy: return gains(after.energy - before.energy);
            default: return false;
            }
        });
    }

    /// Whether, with the room on `space` left out, the rules refuse a later move for want of energy.
    bool wouldLackEnergy(const std::function<bool(const Event&)>& isMeant) const
    {
        return any<Use>([&](const Transition& omitted) {
            State state = omitted.before;
            for (const Transition& move : std::span{&omitted + 1, moves_.data() + moves_.size()}) {
                if (const Verdict verdict = rules_.apply(state, move.event)) {
                    return std::get<Use>(omitted.event).room == reason_.space &&
                           verdict->fault == Fault::NotEnoughEnergy && isMeant(move.event);
                }
            }
            return false;
        });
    }

    int valueOf(const Transition& move, RoomType type) const
    {
        int value = 0;
        const Use& use = std::get<Use>(move.event);
        for (const Space anchor : use.with | SpaceSet{use.room}) {
            const Room& each = *rules_.board().roomAt(anchor);
            value += each.has(type) ? rules_.roomValue(move.before, each, type).total() : 0;
        }
        return value;
    }

    int costOf(const Transition& move) const
    {
        int cost = 0;
        const Use& use = std::get<Use>(move.event);
        for (const Space anchor : use.with | SpaceSet{use.room}) {
            cost += rules_.board().roomAt(anchor)->cost;
        }
        return cost;
    }

    bool losesResearch(const Transition& move) const
    {
        int left = valueOf(move, RoomType::Research);
        for (int space = move.before.research; space < move.after.research; ++space) {
            left -= rules_.board().researchTrack()[indexOf(space)].cost;
        }
        return left == reason_.amount || !std::get<Use>(move.event).with.empty();
    }

    bool ofRooms() const
    {
        const int amount = reason_.amount;
        switch (reason_.kind) {
        case ReasonKind::PaysForDig:
            return wouldLackEnergy([](const Event& event) { return event == Event{Dig{}}; });
        case ReasonKind::PaysForRoom:
            return wouldLackEnergy([this](const Event& event) {
                return std::holds_alternative<Use>(event) && std::get<Use>(event).room == reason_.room;
            });
        case ReasonKind::OpensLaboratory:
            return room().has(RoomType::Research) && any<Dig>([this](const Transition& move) {
                       return move.before.digDie == reason_.space &&
                              move.before.excavator <= room().spaces.last() &&
                              move.after.excavator > room().spaces.last();
                   });
        case ReasonKind::Digs:
            return any<Dig>([&](const Transition& move) {
                return move.before.digDie == reason_.space &&
                       stepAlong(move.before.excavator, amount) == move.after.excavator;
            });
        case ReasonKind::Researches:
            return inRoom(
                [&](const Transition& move) { return move.after.research - move.before.research == amount; });
        case ReasonKind::ShootsDown:
            return inRoom([&](const Transition& move) {
                const int gone = shipsShownIn(move.before) - shipsShownIn(move.after);
                return reason_.pending ? gone >= amount : gone == amount;
            });
        case ReasonKind::BuildsRobot:
            return inRoom([&](const Transition& move) {
                const std::optional<Space> site = std::get<Use>(move.event).robot;
                return site && move.after.base.robots().contains(*site) &&
                       move.after.base.at(*site).pips == amount;
            });
        case ReasonKind::GivesEnergy:
            return inRoom([&](const Transition& move) {
                return move.after.energy == move.before.energy - costOf(move) + amount;
            });
        case ReasonKind::WastesEnergy:
            return inRoom([&](const Transition& move) {
                const int offered = move.before.energy - costOf(move) + valueOf(move, RoomType::Energy);
                return move.after.energy == rules_.board().maxEnergy() &&
                       (offered - move.after.energy == amount || !std::get<Use>(move.event).with.empty());
            });
        case ReasonKind::WastesResearch:
            return inRoom([this](const Transition& move) { return losesResearch(move); });
        default: return false;
        }
    }

    int shipsPastTheSky(const Transition& move) const
    {
        const auto& place = std::get<Place>(move.event);
        const int drop = place.die.pips - (rules_.board().guns().contains(place.space) ? 1 : 0);
        int count = 0;
        for (const int row : move.before.ships.rows(columnOf(place.space))) {
            count += row + drop > rules_.board().lowestRow() ? 1 : 0;
        }
        return count;
    }

    bool exposesShip(const Transition& move) const
    {
        return std::ranges::any_of(move.after.ships.cells(), [&](Cell cell) {
            const SkyMark mark = rules_.markAt(move.after, cell);
            return cell.row > move.after.mothership && mark.isExplosion() && mark.number == reason_.amount &&
                   move.before.ships != move.after.ships;
        });
    }

    bool blocksRoom(const Transition& move) const
    {
        return !room().spaces.contains(reason_.space) &&
               room().spaces.meets(spacesIn(columnOf(reason_.space))) &&
               move.after.base.workers().contains(reason_.space) &&
               std::ranges::any_of(rival_, [this](const Transition& theirs) {
                   return theirs.after.base.workers().meets(room().spaces);
               });
    }

    bool ofPlacement() const
    {
        const auto movesNoShips = [](const Transition& move) {
            return move.before.ships == move.after.ships;
        };
        switch (reason_.kind) {
        case ReasonKind::BeginsRoom: {
            const Room* begun = rules_.board().roomAt(reason_.space);
            return begun != nullptr && begun->spaces.size() > 1 && !last_.hand.empty() &&
                   last_.excavated().containsAll(begun->spaces);
        }
        case ReasonKind::ExposesShip:
            return ofNamedDie([this](const Transition& move) { return exposesShip(move); });
        case ReasonKind::GunHoldsShips:
            return rules_.board().guns().contains(reason_.space) && ofNamedDie(movesNoShips);
        case ReasonKind::FindsEmptyColumn:
            return ofNamedDie([&](const Transition& move) {
                return move.before.ships.rows(columnOf(reason_.space)).empty() && movesNoShips(move);
            });
        case ReasonKind::HitsIcon:
            return ofNamedDie(
                [](const Transition& move) { return move.after.mothership > move.before.mothership; });
        case ReasonKind::HitsCity:
            return ofNamedDie(
                [this](const Transition& move) { return shipsPastTheSky(move) == reason_.amount; });
        case ReasonKind::BlocksRoom:
            return ofNamedDie([this](const Transition& move) { return blocksRoom(move); });
        case ReasonKind::DigsLittle:
            return any<Place>([this](const Transition& move) {
                return std::get<Place>(move.event).space == reason_.space &&
                       stepAlong(move.before.excavator, reason_.amount) == reason_.space;
            });
        case ReasonKind::DoesNotDig:
            return !any<Dig>([](const Transition&) { return true; }) &&
                   any<Place>(
                       [](const Transition& move) { return move.after.hand.empty() && !move.after.digDie; });
        case ReasonKind::LeavesRoomUnfilled:
            return !inRoom([](const Transition&) { return true; }) &&
                   any<Place>([this](const Transition& move) {
                       return move.after.hand.empty() && move.after.base.workers().meets(room().spaces) &&
                              !move.after.base.occupied().containsAll(room().spaces);
                   });
        default: return false;
        }
    }

    bool ofRoundEnd() const
    {
        return any<End>([this](const Transition& move) {
            const State& state = move.before;
            State charged = state;
            charged.energy = rules_.board().maxEnergy();
            const auto lacksOnlyEnergy = [&](const Event& event) {
                return rules_.check(state, event) && !rules_.check(charged, event);
            };
            const auto shoots = [](const Transition& each) {
                return shipsShownIn(each.after) < shipsShownIn(each.before);
            };
            switch (reason_.kind) {
            case ReasonKind::NoEnergyToDig: return lacksOnlyEnergy(Dig{});
            case ReasonKind::NoEnergyForRoom: return lacksOnlyEnergy(Use{reason_.room});
            case ReasonKind::LeavesDig: return canBeReached(state, Dig{});
            case ReasonKind::LeavesRoom: return canBeReached(state, Use{reason_.room});
            case ReasonKind::KeepsEnergy: return state.energy == reason_.amount;
            case ReasonKind::DrainsEnergy: return state.energy == 0;
            case ReasonKind::DoesNotResearch: return state.research == from_.research;
            case ReasonKind::ResearchesLittle: return state.research == from_.research + reason_.amount;
            case ReasonKind::ShootsNothing: return !any<Use>(shoots);
            default: return false;
            }
        });
    }

    /// Whether `wanted` is legal now, or after other rooms.
    bool canBeReached(const State& state, const Event& wanted, int depth = 5) const
    {
        if (!rules_.check(state, wanted)) {
            return true;
        }
        return depth > 0 && std::ranges::any_of(rules_.legalEvents(state), [&](const Event& event) {
                   const auto* use = std::get_if<Use>(&event);
                   const auto* act = std::get_if<Act>(&event);
                   State next = state;
                   return ((use != nullptr && !use->robot && !use->steps) || event == Event{Dig{}} ||
                           (act != nullptr && act->by == Ability::Command)) &&
                          !rules_.apply(next, event) && canBeReached(next, wanted, depth - 1);
               });
    }

    static bool rerolls(const Transition& move, int pips)
    {
        const auto* place = std::get_if<Place>(&move.event);
        return place != nullptr && move.after.phase() == Phase::Roll &&
               std::ranges::count(move.before.hand, Pips{pips}, &Die::pips) >
                   (place->die.pips == pips ? 1 : 0);
    }

    bool ofReroll() const
    {
        switch (reason_.kind) {
        case ReasonKind::Rerolls:
        case ReasonKind::RerollsAway:
            return any<Place>([this](const Transition& move) {
                return std::get<Place>(move.event).die == reason_.die && rerolls(move, reason_.amount);
            });
        case ReasonKind::KeepsDie:
        case ReasonKind::ForgoesReroll:
            return any<Place>([this](const Transition& move) {
                       return std::get<Place>(move.event).die == reason_.die;
                   }) &&
                   std::ranges::any_of(
                       rival_, [this](const Transition& move) { return rerolls(move, reason_.die.pips); });
        default: return false;
        }
    }

    bool ofSpawn() const
    {
        return any<Spawn>([this](const Transition& move) {
            const Cell dropPoint{reason_.column, move.after.mothership};
            const SkyMark mark = rules_.markAt(move.after, {reason_.column, dropPoint.row + reason_.amount});
            const bool fits =
                reason_.kind == ReasonKind::SpawnsAboveExplosion
                    ? mark.isExplosion()
                    : reason_.kind == ReasonKind::SpawnsAboveIcon && mark.symbol == SkySymbol::Mothership;
            return fits && !move.before.ships.occupies(dropPoint) && move.after.ships.occupies(dropPoint);
        });
    }

    const Reason& reason_;
    const Rules& rules_;
    const State& from_;
    std::vector<Transition> moves_;
    std::vector<Transition> rival_;
    State last_;
};

} // namespace

bool isTrue(const Reason& reason, const Rules& rules, const State& from, const Events& line,
            const Events& rival)
{
    return ReasonCheck{reason, rules, from, line, rival}.holds();
}

} // namespace skylog
