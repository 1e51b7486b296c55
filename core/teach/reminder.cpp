#include "core/teach/reminder.h"

#include "core/teach/teaching_data.h"
#include "embedded/remindersJson.h"

#include <algorithm>
#include <map>

namespace skylog::teach {
namespace {

/// An event that was just played.
struct Moment {
    const Rules* rules;
    const State* before;
    const State* after;
    const Effects* effects;

    template <typename Kind, typename Test>
    bool has(Test test) const
    {
        return std::ranges::any_of(*effects, [&](const Effect& effect) {
            const Kind* kind = effect.as<Kind>();
            return kind != nullptr && test(*kind);
        });
    }
    bool placedDie() const
    {
        return has<WorkerPlaced>([](const WorkerPlaced&) { return true; });
    }
};

bool shipMovesWithDiceLeft(const Moment& moment)
{
    return moment.placedDie() && !moment.after->thisRound.asTheyLie && !moment.after->hand.empty() &&
           moment.has<ShipMoved>(isDescent);
}

bool shipPassesSymbol(const Moment& moment)
{
    return moment.placedDie() && moment.has<ShipMoved>([&](const ShipMoved& move) {
        for (int row = move.from.row + 1; isDescent(move) && row < move.to.row; ++row) {
            const SkyMark mark = moment.rules->markAt(*moment.before, {move.from.column, row});
            if (mark.symbol != SkySymbol::None && !mark.isExplosion()) {
                return true;
            }
        }
        return false;
    });
}

bool whiteShipHitsCity(const Moment& moment)
{
    return moment.has<ShipLeft>([](const ShipLeft& left) {
        return left.colour == ShipColour::White && left.departure == Departure::HitCity;
    });
}

bool iconLeadsToAction(const Moment& moment)
{
    return moment.placedDie() && moment.has<MothershipMoved>([&](const MothershipMoved& move) {
        return moment.rules->board().skyRow(move.to).action.kind != ActionKind::None;
    });
}

bool shipWaitsInMidRound(const Moment& moment)
{
    return moment.after->round == moment.before->round && moment.after->step <= Step::Rooms &&
           moment.has<ShipLeft>([](const ShipLeft& left) { return left.to == ShipPlace::Mothership; });
}

bool digDieIsDue(const Moment& moment)
{
    const State& state = *moment.after;
    return state.phase() == Phase::Rooms && state.digDie &&
           (stepsBetween(state.excavator, *state.digDie) > 1 ||
            moment.rules->board().roomAt(*state.digDie) != nullptr);
}

bool twoResearchRoomsAreFilled(const Moment& moment)
{
    const State& state = *moment.after;
    const SpaceSet manned = (state.base.occupied() - state.base.exhausted()) & state.excavated();
    const bool addsUp = moment.rules->traits().joinsRooms;
    return !addsUp && std::ranges::count_if(moment.rules->board().rooms(), [&](const Room& room) {
                          return room.has(RoomType::Research) && manned.containsAll(room.spaces);
                      }) > 1;
}

bool topSpaceIsStillOutOfReach(const Moment& moment)
{
    // Late enough for the player to know what digging is, and early enough to catch up.
    constexpr int firstRound = 3;
    const Board& board = moment.rules->board();
    return moment.after->round >= firstRound && moment.after->round > moment.before->round &&
           std::ranges::none_of(board.rooms(), [&](const Room& room) {
               return room.has(RoomType::Research) && moment.after->excavated().containsAll(room.spaces) &&
                      (room.spaces.size() * maxPips) + room.modifier >= board.researchTrack().back().cost;
           });
}

bool isDue(const Reminder& reminder, const Moment& moment)
{
    static const std::map<std::string, bool (*)(const Moment&)> triggers{
        {"ships-move-at-once", shipMovesWithDiceLeft},
        {"passed-spaces", shipPassesSymbol},
        {"white-ship-returns", whiteShipHitsCity},
        {"icon-skips-action", iconLeadsToAction},
        {"ships-wait", shipWaitsInMidRound},
        {"dig-costs-one", digDieIsDue},
        {"research-never-adds", twoResearchRoomsAreFilled},
        {"dig-early", topSpaceIsStillOutOfReach},
    };
    return triggers.at(reminder.id)(moment);
}

} // namespace

std::span<const Reminder> reminders()
{
    static const std::vector<Reminder> all = [] {
        std::vector<Reminder> found;
        for (const data::Json& json : data::Json::parse(embedded::remindersJson())) {
            found.push_back({json.at("id").get<std::string>(), static_cast<Rule>(json.at("rule").get<int>()),
                             data::textAt(json, "title"), data::textAt(json, "text")});
        }
        return found;
    }();
    return all;
}

std::vector<const Reminder*> remindersAfter(const Game& game, std::size_t index)
{
    const Moment moment{&game.rules(), &game.stateAt(index), &game.stateAt(index + 1),
                        &game.effectsOf(index)};
    std::vector<const Reminder*> due;
    if (moment.after->isOver() || std::holds_alternative<Fix>(game.record().events[index])) {
        return due;
    }
    for (const Reminder& reminder : reminders()) {
        if (isDue(reminder, moment)) {
            due.push_back(&reminder);
        }
    }
    return due;
}

} // namespace skylog::teach
