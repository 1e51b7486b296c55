#pragma once

#include "core/rules/position/setup.h"

#include <QString>

namespace skylog::wording {

/// What an ability does, complete in itself. `strong` asks for a city's damaged side or a promoted character.
QString ruleText(Ability ability, bool strong = false);
QString ruleText(HouseRule rule);
/// What a way of playing asks of the player.
QString ruleText(Rolls rolls);

} // namespace skylog::wording
