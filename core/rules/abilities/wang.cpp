#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/acts.h"
#include "core/rules/phases/base.h"

namespace skylog::abilities {
namespace {

void addDeclaredBonus(const Rules& rules, const State& state, SpaceSet spaces, RoomType type,
                      RoomValue& value)
{
    if (type == RoomType::Fighter && state.thisRound.fightersDeclared &&
        spaces.meets(freeWorkers(rules, state))) {
        value.character += 3;
    }
}

void rememberPilot(Turn& turn, std::optional<Place> pilot, int shotDown)
{
    State& state = turn.state;
    const bool declared = state.thisRound.fightersDeclared;
    const bool available =
        turn.rules.isStrong(Ability::Wang) ? declared : !turn.rules.isSpent(state, Ability::Wang);
    if (!pilot || !available) {
        return;
    }
    state.offers.pilot = pilot;
    state.offers.shotDown = static_cast<std::uint8_t>(shotDown);
    if (declared) {
        state.thisRound.fightersDeclared = false;
        state.offers.begun = {Ability::Wang, Verb::Declare};
        state.offers.left = 1;
    }
}

void offerWang(const Offering& offering)
{
    const State& state = offering.state;
    const Board& board = offering.rules.board();
    if (state.phase() != Phase::Rooms) {
        return;
    }
    if (state.offers.pilot) {
        offerTransfers(offering, state.offers.pilot->space, board.spacesOf(RoomType::Research));
    } else if (offering.strong() && (freeWorkers(offering.rules, state) & state.excavated())
                                        .meets(board.spacesOf(RoomType::Fighter))) {
        offering.add(Verb::Declare);
    }
}

void actWang(Turn& turn, const Act& act)
{
    State& state = turn.state;
    if (!state.offers.pilot) {
        state.thisRound.fightersDeclared = true;
        return;
    }
    const Place pilot = *state.offers.pilot;
    const Die die{pilot.die.colour, Pips{std::clamp<int>(state.offers.shotDown, 1, maxPips)}};
    const Space to = std::get<Space>(act.to);
    state.offers.pilot.reset();
    state.offers.shotDown = 0;
    countStep(turn, act, 1, 1);
    state.base.put(to, die);
    turn.report(DieTransferred{pilot.die, pilot.space, to}, act.by);
    turn.report(DieChanged{pilot.die, die, to}, act.by);
    turn.tell(&Hooks::dieArrived, to);
}

} // namespace

const Hooks wang{
    .roomValue = addDeclaredBonus,
    .fightersFired = rememberPilot,
    .offer = offerWang,
    .act = actWang,
    .unspent = [](State& state) { state.thisRound.fightersDeclared = false; },
};

} // namespace skylog::abilities
