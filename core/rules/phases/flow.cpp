#include "core/rules/phases/flow.h"

#include "core/rules/phases/base.h"
#include "core/rules/phases/dice_phase.h"
#include "core/rules/phases/spawning.h"

namespace skylog {
namespace {

void endRound(Turn& turn)
{
    State& state = turn.state;
    turn.tell(&Hooks::roundEnds);
    if (turn.result() != Result::None) {
        return;
    }
    ++state.round;
    state.thisRound = {};
    state.hand = freshHand(turn.rules, state.round);
    state.step = Step::RoundStart;
    turn.report(RoundStarted{state.round}, {});
}

bool spawnIfForced(Turn& turn)
{
    turn.tell(&Hooks::beforeSpawn);
    const SpawnOutcomes outcomes = spawnOutcomes(turn.rules, turn.state);
    if (outcomes.size() > 1 || spawnIsDelayed(turn.rules, turn.state, outcomes[0])) {
        return false;
    }
    spawnShips(turn, outcomes[0]);
    turn.state.justSpawned = outcomes[0];
    endRound(turn);
    return true;
}

/// Takes the next step if it needs nobody's say.
bool stepOn(Turn& turn)
{
    State& state = turn.state;
    switch (state.step) {
    case Step::SetUp: state.step = Step::RoundStart; return true;
    case Step::RoundStart: state.step = Step::Roll; return true;
    case Step::Roll:
        if (const DueRoll due = turn.rules.dueRoll(state); due.grey + due.white > 0) {
            return false;
        }
        state.step = Step::Dice;
        return true;
    case Step::Dice:
        if (!state.hand.empty()) {
            return false;
        }
        state.step = Step::DiceEnd;
        turn.tell(&Hooks::dicePhaseEnded);
        return true;
    case Step::DiceEnd:
        if (state.digDie == state.excavator) {
            removeWorker(turn, state.excavator, true, {Rule::Digging, turn.city()});
        }
        state.step = Step::Rooms;
        return true;
    case Step::Spawn: return spawnIfForced(turn);
    case Step::Rooms:
    case Step::Over: return false;
    }
    return false;
}

Question openQuestion(const Rules& rules, const State& state)
{
    for (const ActiveAbility& ability : rules.abilities()) {
        if (ability.hooks->asks != nullptr) {
            return ability.hooks->asks(rules, state);
        }
    }
    return Question::None;
}

} // namespace

void runOn(Turn& turn)
{
    State& state = turn.state;
    while (turn.result() == Result::None) {
        state.question = openQuestion(turn.rules, state);
        if (state.question != Question::None || !stepOn(turn)) {
            return;
        }
    }
    state.result = turn.result();
    state.step = Step::Over;
    state.question = Question::None;
    turn.report(GameEnded{state.result}, state.result == Result::Won ? Rule::Victory : Rule::Defeat);
}

void perform(Turn& turn, const Spawn& spawn)
{
    // In any other step the line only repeats what has just spawned by itself.
    if (turn.state.step == Step::Spawn) {
        spawnShips(turn, spawn);
        endRound(turn);
    }
}

BitSet<int> possibleTokens(const State& state)
{
    switch (state.question) {
    case Question::Token:
    case Question::ColumnToken: return state.tokensAt(TokenSpot::Pool);
    case Question::OrangeColumn: return {1, 2, 3, 4, 5};
    default: return {};
    }
}

Verdict judge(const Rules& rules, const State& state, const Token& token)
{
    const BitSet<int> possible = possibleTokens(state);
    if (possible.empty()) {
        return Refusal{Fault::WrongPhase, rules.setup().scenario};
    }
    if (token.number < 1 || token.number > tokenCount || !possible.contains(token.number)) {
        return Refusal{Fault::WrongToken, rules.setup().scenario};
    }
    return std::nullopt;
}

void perform(Turn& turn, const Token& token)
{
    turn.tell(&Hooks::tokenTurned, token.number);
}

} // namespace skylog
