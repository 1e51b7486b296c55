#include "core/tracks/room_calculator.h"

#include "core/rules/phases/room_group.h"

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

SpaceSet anchorsIn(const RoomQuery& query)
{
    SpaceSet anchors;
    for (const Space anchor : query.rooms) {
        anchors.add(anchor);
    }
    return anchors;
}

/// A helper may have been used earlier in this rooms phase, so being used does not rule one out.
void takeHelp(const Rules& rules, State& board, const RoomGroup& group, Ability helper)
{
    board.characterSpent[indexOf(rules.find(helper)->teamIndex)] = false;
    for (const Event& event : rules.legalEvents(board)) {
        const Act* act = std::get_if<Act>(&event);
        if (act == nullptr || act->by != helper) {
            continue;
        }
        if (const RoomType* type = std::get_if<RoomType>(&act->target); type == nullptr || group.has(*type)) {
            rules.applyLegal(board, event);
            return;
        }
    }
}

} // namespace

std::vector<Space> spacesOf(const Rules& rules, const RoomQuery& query)
{
    std::vector<Space> spaces;
    for (const Space anchor : query.rooms) {
        const auto first = static_cast<std::ptrdiff_t>(spaces.size());
        for (const Space space : rules.board().roomAt(anchor)->spaces) {
            spaces.push_back(space);
        }
        std::ranges::sort(spaces.begin() + first, spaces.end(), {},
                          [](Space space) { return std::pair{rowOf(space), columnOf(space)}; });
    }
    return spaces;
}

bool canJoin(const Rules& rules, const RoomQuery& query, const Room& room)
{
    const SpaceSet anchors = anchorsIn(query);
    const State nowhere;
    return rules.traits().joinsRooms && !anchors.empty() && !anchors.contains(room.anchor) &&
           RoomGroup{rules, nowhere, anchors | SpaceSet{room.anchor}}.isLinked();
}

std::vector<Ability> roomHelpers(const Rules& rules)
{
    std::vector<Ability> helpers;
    for (const TeamMember& member : rules.setup().team) {
        if (member.character == Ability::Ruzicka || (member.character == Ability::Wang && member.promoted)) {
            helpers.push_back(member.character);
        }
    }
    return helpers;
}

bool robotsCountOtherwise(const Rules& rules)
{
    return rules.setup().city.ability == Ability::NewYork || rules.setup().scenario == Ability::Saboteur;
}

std::optional<RoomAnswer> calculate(const Rules& rules, const Tracks& tracks, const RoomQuery& query)
{
    const std::vector<Space> spaces = spacesOf(rules, query);
    if (spaces.empty() || spaces.size() != query.dice.size()) {
        return std::nullopt;
    }
    State board = bareBoard(rules, tracks);
    for (std::size_t index = 0; index < spaces.size(); ++index) {
        const bool isRobot = std::cmp_less_equal(spaces.size() - index, query.robots);
        board.base.put(spaces[index], {isRobot ? DieColour::Robot : DieColour::Unknown, query.dice[index]});
    }
    if (query.sabotaged && rules.setup().scenario == Ability::Saboteur) {
        board.tokens[indexOf(*query.sabotaged)] = {TokenSpot::Active};
    }
    const RoomGroup group{rules, board, anchorsIn(query)};
    for (const Ability helper : roomHelpers(rules)) {
        if (query.helping.contains(helper)) {
            takeHelp(rules, board, group, helper);
        }
    }
    RoomAnswer answer{group.cost(), group.cost() <= board.energy};
    board.energy = std::max(board.energy, answer.cost);
    const Use plain{.room = query.rooms.front(), .with = anchorsIn(query) - SpaceSet{query.rooms.front()}};
    Use building = plain;
    building.robot = (rules.board().guns() & board.emptyExcavated()).empty()
                         ? plain.room
                         : (rules.board().guns() & board.emptyExcavated()).first();
    if (rules.apply(board, building, &answer.effects) && rules.apply(board, plain, &answer.effects)) {
        return std::nullopt;
    }
    answer.after = tracksOf(rules, board);
    answer.after.used |= tracks.used;
    return answer;
}

} // namespace skylog
