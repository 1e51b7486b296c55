#include "core/rules/abilities/abilities.h"
#include "core/rules/phases/turn.h"

namespace skylog::abilities {
namespace {

void punishHaste(Turn& turn, int steps)
{
    if (steps > 1) {
        turn.takeDamage(1, Ability::DangerousResearch);
    }
}

} // namespace

const Hooks dangerousResearch{.researched = punishHaste};

} // namespace skylog::abilities
