#include "core/tracks/room_draft.h"

#include <algorithm>
#include <utility>

namespace skylog {

void RoomDraft::pick(const Rules& rules, Space space)
{
    const Room* room = rules.board().roomAt(space);
    column_.reset();
    missed_ = room == nullptr ? std::optional{space} : std::nullopt;
    if (room == nullptr || query_.dice.size() < spacesOf(rules, query_).size() ||
        !canJoin(rules, query_, *room)) {
        query_ = {};
    }
    if (room != nullptr) {
        query_.rooms.push_back(room->anchor);
    }
}

void RoomDraft::addDie(const Rules& rules, Pips pips)
{
    if (query_.rooms.empty()) {
        return;
    }
    if (query_.dice.size() == spacesOf(rules, query_).size()) {
        query_.dice.clear();
    }
    query_.dice.push_back(pips);
}

void RoomDraft::cycleRobots(const Rules& rules)
{
    const int most = std::min(rules.traits().robotDice, static_cast<int>(spacesOf(rules, query_).size()));
    query_.robots = (query_.robots + 1) % (most + 1);
}

void RoomDraft::cycleSabotage(const Rules& rules)
{
    ColumnSet further;
    for (const Space space : spacesOf(rules, query_)) {
        if (!query_.sabotaged || columnOf(space) > *query_.sabotaged) {
            further.add(columnOf(space));
        }
    }
    query_.sabotaged = further.empty() ? std::nullopt : std::optional{further.first()};
}

void RoomDraft::toggleHelper(Ability helper)
{
    const BitSet<Ability> one{helper};
    query_.helping = query_.helping.contains(helper) ? query_.helping - one : query_.helping | one;
}

bool RoomDraft::type(const Rules& rules, char character)
{
    if (character >= 'a' && character < 'a' + columnCount) {
        column_ = static_cast<Column>(character - 'a');
        missed_.reset();
        return true;
    }
    // While it is open it keeps every digit, so that one too many moves no marker.
    if (character < '0' || character > '9' || !isOpen()) {
        return false;
    }
    const int digit = character - '0';
    if (column_ && digit >= 1 && digit <= baseRowCount) {
        pick(rules, spaceAt(*column_, digit));
    } else if (!column_ && digit >= 1 && digit <= maxPips) {
        addDie(rules, Pips{digit});
    }
    return true;
}

void RoomDraft::backspace()
{
    if (std::exchange(column_, std::nullopt)) {
        return;
    }
    if (query_.dice.empty()) {
        *this = {};
    } else {
        query_.dice.pop_back();
    }
}

} // namespace skylog
