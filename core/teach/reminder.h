#pragma once

#include "core/record/game.h"
#include "core/teach/text.h"

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace skylog::teach {

/// A warning against one of the mistakes that new players make.
struct Reminder {
    std::string id;
    Rule rule = Rule::None;
    Text title;
    Text text;
};

std::span<const Reminder> reminders();

/// The mistakes that a player could make at the table just after a game's event number `index`.
std::vector<const Reminder*> remindersAfter(const Game& game, std::size_t index);

} // namespace skylog::teach
