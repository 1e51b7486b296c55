#pragma once

#include "core/rules/rules.h"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace skylog {

/// Legal moves that the player has yet to choose between. Each ends in the event that is asked about; a scrap
/// may come before it.
using MoveList = std::vector<Events>;

/// What moves can differ in, in the order in which it is asked.
enum class Facet : std::uint8_t {
    Ability,
    Verb,
    Subject,
    Destination,
    Number,
    JoinedRooms,
    FirstEffect,
    Aim,
    ExtraShip,
    Steps,
    RobotSpace,
    ScrappedRobot,
    Token,
    SpawnColumn,
    Confirmation, ///< There is only one move.
};

/// `std::monostate` is the plain way: no robot, no extra ship, the whole advance.
using Answer = std::variant<std::monostate, Space, Cell, Die, RoomType, ShipColour, Column, Ability, Verb,
                            int, SpaceSet>;

struct Option {
    Answer answer;
    std::string keys;
    MoveList moves; ///< Those that remain if it is picked.
};

/// One question that narrows some moves down.
struct OpenChoice {
    Facet facet = Facet::Confirmation;
    ShipColour colour = ShipColour::Purple; ///< Of the ship that is to spawn.
    std::vector<Option> options{};
};

/// The first question worth asking about `moves`, which must not be empty. A way that leads nowhere new is
/// left out, and when one move remains, that is a `Facet::Confirmation`.
OpenChoice choiceAmong(const Rules& rules, const State& state, MoveList moves);

/// What a choice is about, where all its moves agree: the event that ends the first of them.
const Event& eventAskedAbout(const OpenChoice& choice);
/// Empty while more than one move remains.
Events settledMoveOf(const Option& option);
Answer answerOfTarget(const Target& target);

/// Every way to resolve the room that holds `space`, with the scraps that would make room for its robot.
/// Stopping research short is among them only where it changes something else, or if `all` are asked for.
MoveList waysToResolve(const Rules& rules, const State& state, Space space, bool all);

} // namespace skylog
