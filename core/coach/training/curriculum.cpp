#include "core/coach/training/curriculum.h"

#include "core/coach/battles.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace skylog {
namespace {

constexpr int gamesOfABeginner = 300'000;

bool inHundred(int times, Random& random)
{
    return random.between(1, 100) <= times;
}

/// Hides a tile's name, so that the network also learns to judge tiles by what they do.
void disguiseATile(Setup& setup, Random& random)
{
    switch (random.below(3)) {
    case 0: setup.top.id = setup.bottom.id = setup.city.id = "own"; break;
    case 1: setup.sky[random.below(setup.sky.size())].id = "own"; break;
    default: setup.house.add(inHundred(50, random) ? HouseRule::RobotDieValue : HouseRule::SweepDropPoints);
    }
}

/// A beginner learns most from the base game and mild battles, and a master from the hardest battles.
Setup drawPracticeSetup(bool advanced, Random& random)
{
    constexpr std::array baseThreats{0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4};
    constexpr std::array mildThreats{0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4};
    constexpr std::array hardThreats{0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4};
    const int kind = random.between(1, 100);
    Setup setup;
    if (kind <= (advanced ? 20 : 40)) {
        setup =
            drawBaseGame(advanced && inHundred(50, random) ? maxThreat : random.pick(baseThreats), random);
        // With no early robots, Roswell takes the longest to learn.
        if (setup.city.ability != Ability::Roswell && inHundred(70, random)) {
            setup = drawBaseGame(setup.threat(), random);
        }
        setup.damaged = inHundred(6, random);
    } else if (kind <= 95) {
        setup = drawCampaignBattle(random.pick(advanced ? hardThreats : mildThreats), random);
        setup.damaged = setup.damaged || inHundred(15, random);
    } else {
        setup = drawAnySetup(builtInCatalogue(), random);
        setup.rolls = Rolls::Logged;
        if (inHundred(40, random)) {
            disguiseATile(setup, random);
        }
    }
    return setup;
}

} // namespace

Curriculum::Curriculum(int gamesTrained)
    : firstHeadStart_(8 * std::exp2(-gamesTrained / 40'000.0)), games_(gamesTrained)
{
}

Curriculum::Lesson Curriculum::next(Random& random)
{
    Lesson lesson{drawPracticeSetup(games_++ >= gamesOfABeginner, random)};
    const auto usual = static_cast<int>(std::lround(headStartOf(lesson.setup) * 2));
    if (!inHundred(25, random)) {
        lesson.headStart = random.between(std::min(usual, 0), std::max(usual, 0));
    }
    return lesson;
}

void Curriculum::record(const Lesson& lesson, bool won)
{
    // It comes to rest where this share of games is won, or at no head start if the share lies in between.
    double& headStart = headStartOf(lesson.setup);
    const double wanted = headStart > 0 ? 0.35 : 0.8;
    headStart = std::clamp(headStart + (0.2 * (wanted - (won ? 1 : 0))), -4.0, 14.0);
}

State Curriculum::startOf(const Rules& rules, int headStart, Random& random)
{
    State state = rules.start();
    const auto fix = [&](const Fix& change) {
        State changed = state;
        if (!rules.apply(changed, change) && !changed.isOver()) {
            state = changed;
        }
    };
    if (headStart > 0) {
        const int top = rules.board().researchTop() - 1;
        fix(FixTrack{Track::Research, std::min(top, random.between(headStart / 2, headStart))});
        fix(FixExcavator{stepAlong(state.excavator, random.between(headStart / 2, headStart))});
    } else if (headStart < 0) {
        const int rows = random.between(0, std::min(4, (1 - headStart) / 2));
        fix(FixTrack{Track::Mothership, rows});
        fix(FixTrack{Track::Damage, state.damage + random.between(0, (-headStart - rows) / 2)});
    }
    return state;
}

double& Curriculum::headStartOf(const Setup& setup)
{
    return headStarts_.try_emplace({setup.city.ability, setup.threat()}, firstHeadStart_).first->second;
}

} // namespace skylog
