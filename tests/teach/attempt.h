#pragma once

#include "core/teach/exercise.h"

namespace skylog::teach {

/// A line of play, as far as the rules and the judge let it go.
struct Attempt {
    Game game;
    Verdict refusal{};
    Judgement judgement{};
};

inline Attempt attempt(const Exercise& exercise, const Events& line,
                       Foresight foresight = Foresight::DeadEnds)
{
    Attempt made{Game{exercise.record}};
    for (const Event& event : line) {
        made.refusal = made.game.play(event);
        made.judgement = judge(exercise, made.game, foresight);
        if (made.refusal || made.judgement.outcome != Outcome::Open) {
            break;
        }
    }
    return made;
}

} // namespace skylog::teach
