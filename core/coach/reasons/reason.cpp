#include "core/coach/reasons/reason.h"

#include "core/coach/reasons/truths.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace skylog {
namespace {

constexpr std::size_t mostReasons = 2;
/// Nobody would believe that a move was good for saving a lower die from a reroll, or bad for losing it.
constexpr int pipsWorthKeeping = 4;
/// In the weights of differences: the player asked about the line's first move.
constexpr int firstMoveBonus = 10;

/// The white die that stops a line, and the dice that are then rolled again.
struct Reroll {
    Die white;
    Hand dice;
};

Reroll rerollOf(const Rules& rules, State state, const Events& line)
{
    Reroll reroll;
    for (const Event& event : line) {
        const Hand before = state.hand;
        rules.applyLegal(state, event);
        const auto* place = std::get_if<Place>(&event);
        if (place != nullptr && place->die.colour == DieColour::White && state.phase() == Phase::Roll &&
            before.contains(place->die)) {
            reroll = {place->die, before};
            reroll.dice.removeAt(std::ranges::find(reroll.dice, place->die));
        }
    }
    return reroll;
}

bool placesDie(const Events& line, Die die)
{
    return std::ranges::any_of(line, [die](const Event& event) {
        return std::holds_alternative<Place>(event) && std::get<Place>(event).die == die;
    });
}

/// The dice that one line rolls again and the other keeps.
void addRerolls(const Rules& rules, const State& from, const Events& line, const Events& other,
                Reasons& truths)
{
    const Reroll mine = rerollOf(rules, from, line);
    const Reroll theirs = rerollOf(rules, from, other);
    for (const Die die : mine.dice) {
        if (die.pips > 0 && !theirs.dice.contains(die) && placesDie(other, die)) {
            Reason truth{.kind = ReasonKind::Rerolls,
                         .aspect = Aspect::Rerolls,
                         .die = mine.white,
                         .amount = die.pips};
            truths.push_back(truth);
            if (die.pips >= pipsWorthKeeping) {
                truth.kind = ReasonKind::RerollsAway;
                truths.push_back(truth);
            }
        }
    }
    for (const Die die : theirs.dice) {
        if (die.colour == DieColour::Grey && !mine.dice.contains(die) && placesDie(line, die)) {
            const ReasonKind kind =
                die.pips >= pipsWorthKeeping ? ReasonKind::KeepsDie : ReasonKind::ForgoesReroll;
            truths.push_back({.kind = kind, .aspect = Aspect::Rerolls, .die = die});
        }
    }
}

/// The rooms that the other line fills, and that the first die of this one shuts out.
void addBlockedRooms(const Rules& rules, const State& from, const Events& line, const Events& other,
                     Reasons& truths)
{
    const auto* mine = line.empty() ? nullptr : std::get_if<Place>(&line.front());
    if (mine == nullptr || (mine->space > from.excavator && rules.traits().digDieIgnoresColumns)) {
        return;
    }
    for (const Event& event : other) {
        const auto* theirs = std::get_if<Place>(&event);
        const Room* room = theirs != nullptr ? rules.board().roomAt(theirs->space) : nullptr;
        if (room != nullptr && theirs->space < from.excavator && !room->spaces.contains(mine->space) &&
            columnOf(theirs->space) == columnOf(mine->space)) {
            truths.push_back({.kind = ReasonKind::BlocksRoom,
                              .aspect = aspectOf(*room),
                              .die = mine->die,
                              .space = mine->space,
                              .room = room->anchor});
        }
    }
}

/// These say nothing unless the other line differs in their aspect.
bool needsContrast(ReasonKind kind)
{
    using enum ReasonKind;
    constexpr std::array kinds{Survives,        KeepsEnergy,      AvoidsIcons,   SparesCity,
                               KeepsAbility,    BlocksRoom,       DoesNotDig,    DigsLittle,
                               DoesNotResearch, ResearchesLittle, ShootsNothing, DrainsEnergy};
    return std::ranges::count(kinds, kind) > 0;
}

/// Whether the other line can say the same.
bool isShared(const Reason& truth, const Reasons& others)
{
    return std::ranges::any_of(others, [&truth](Reason other) {
        other.pending = truth.pending;
        return other == truth;
    });
}

/// A room that the rest of a line leaves unused is no fault of its first move.
bool isTheCoachsChoice(const Reason& truth, const Events& line)
{
    return (truth.kind == ReasonKind::LeavesRoom || truth.kind == ReasonKind::LeavesDig) &&
           !std::holds_alternative<End>(line.front());
}

bool isAbout(const Reason& truth, const Event& move)
{
    return std::visit(
        Overloaded{[&](const Place& place) {
                       return truth.die == place.die || (truth.pending && truth.space == place.space) ||
                              (truth.pending && truth.room == place.space);
                   },
                   [&](const Use& use) { return truth.room == use.room || truth.space == use.room; },
                   [&](const Dig&) { return truth.aspect == Aspect::Digging; },
                   [&](const Act& act) { return truth.ability == act.by; },
                   [](const auto&) { return false; }},
        move);
}

Reasons weightiest(const Rules& rules, const State& from, const RatedMove& move, const RatedMove& other,
                   bool speakFor)
{
    Reasons truths = truthsOf(rules, from, move.line);
    const Reasons others = truthsOf(rules, from, other.line);
    addRerolls(rules, from, move.line, other.line, truths);
    addBlockedRooms(rules, from, move.line, other.line, truths);

    const std::vector<Difference> found = differences(rules, from, move, other);
    // How far the line is ahead in a reason's aspect, or behind for a reason against it.
    const auto leadIn = [&](const Reason& truth) {
        const auto same = std::ranges::find(found, truth.aspect, &Difference::aspect);
        if (same == found.end()) {
            return 0;
        }
        const bool agrees = truth.aspect == Aspect::Rerolls || (same->amount > 0) == speakFor;
        return agrees ? weightOf(*same) : -weightOf(*same);
    };
    std::erase_if(truths, [&](const Reason& truth) {
        const bool shared = isShared(truth, others);
        return truth.speaksFor() != speakFor || (shared && !speakFor) ||
               isTheCoachsChoice(truth, move.line) ||
               (needsContrast(truth.kind) && (shared || leadIn(truth) <= 0));
    });
    std::ranges::stable_sort(truths, {}, [&](const Reason& truth) {
        const int bonus = !move.line.empty() && isAbout(truth, move.line.front()) ? firstMoveBonus : 0;
        return std::tuple{isShared(truth, others), -leadIn(truth) - bonus, truth.kind, -truth.amount};
    });

    Reasons chosen;
    for (const Reason& truth : truths) {
        const bool addsSomething = !isShared(truth, others) && leadIn(truth) >= 0 &&
                                   std::ranges::count(chosen, truth.aspect, &Reason::aspect) == 0;
        if (chosen.empty() || (addsSomething && chosen.size() < mostReasons)) {
            chosen.push_back(truth);
        }
        if (truth.kind == ReasonKind::Survives) {
            break;
        }
    }
    return chosen;
}

} // namespace

Reasons reasonsFor(const Rules& rules, const State& from, const RatedMove& better, const RatedMove& worse)
{
    return weightiest(rules, from, better, worse, true);
}

Reasons reasonsAgainst(const Rules& rules, const State& from, const RatedMove& worse, const RatedMove& better)
{
    if (better.outcome.result == Result::Won) {
        return worse.outcome.result == Result::Won ? Reasons{} : Reasons{{.kind = ReasonKind::MissesWin}};
    }
    return weightiest(rules, from, worse, better, false);
}

} // namespace skylog
