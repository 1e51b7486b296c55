#include "core/record/chance.h"

#include <algorithm>
#include <random>

namespace skylog {
namespace {

std::vector<Ability> abilitiesOfKind(AbilityKind kind)
{
    std::vector<Ability> found;
    for (const AbilityInfo& info : allAbilities()) {
        if (info.kind == kind) {
            found.push_back(info.ability);
        }
    }
    return found;
}

Roll drawRoll(const DueRoll& due, Random& random)
{
    Roll roll;
    for (int count = 0; count < due.grey; ++count) {
        roll.grey.add(Pips{random.between(1, maxPips)});
    }
    for (int count = 0; count < due.white; ++count) {
        roll.white.add(Pips{due.whiteSix && count == 0 ? maxPips : random.between(1, maxPips)});
    }
    return roll;
}

} // namespace

Random Random::unpredictable()
{
    std::random_device device;
    return Random{(std::uint64_t{device()} << 32U) | device()};
}

bool awaitsChance(const State& state)
{
    return state.phase() == Phase::Roll || state.question == Question::Token ||
           state.question == Question::ColumnToken || state.question == Question::OrangeColumn;
}

Event drawChance(const Rules& rules, const State& state, Random& random)
{
    if (state.phase() == Phase::Roll) {
        return drawRoll(rules.dueRoll(state), random);
    }
    Events tokens = rules.legalEvents(state);
    std::erase_if(tokens, [](const Event& event) { return !std::holds_alternative<Token>(event); });
    return random.pick(tokens);
}

void drawThreat(Setup& setup, int threat, const Catalogue& catalogue, Random& random)
{
    std::vector<SkyTile*> twoSided;
    for (SkyTile& tile : setup.sky) {
        if (catalogue.otherSide(tile) != nullptr) {
            twoSided.push_back(&tile);
        }
    }
    random.shuffle(twoSided);
    for (SkyTile* tile : twoSided) {
        if (tile->isHarderSide() != (threat-- > 0)) {
            *tile = *catalogue.otherSide(*tile);
        }
    }
}

void drawDeal(Setup& setup, Random& random)
{
    setup.deal.clear();
    const Rules rules{setup};
    for (State state = rules.start(); state.step == Step::SetUp && awaitsChance(state);) {
        const Event token = drawChance(rules, state, random);
        rules.applyLegal(state, token);
        setup.deal.push_back(std::get<Token>(token).number);
    }
}

Setup drawAnySetup(const Catalogue& catalogue, Random& random)
{
    Setup setup = catalogue.setupFor(random.pick(catalogue.cities).id).value_or(Setup{});
    setup.damaged = random.below(2) == 1;
    for (SkyTile& laid : setup.sky) {
        std::vector<const SkyTile*> fitting;
        for (const SkyTile& tile : catalogue.sky) {
            if (tile.slot == laid.slot) {
                fitting.push_back(&tile);
            }
        }
        laid = *random.pick(fitting);
    }
    std::vector<Ability> scenarios = abilitiesOfKind(AbilityKind::Scenario);
    scenarios.push_back(Ability::None);
    catalogue.setScenario(setup, random.pick(scenarios));

    std::vector<Ability> characters = abilitiesOfKind(AbilityKind::Character);
    random.shuffle(characters);
    characters.resize(random.below(maxTeamSize + 1));
    for (const Ability character : characters) {
        setup.team.push_back({character, random.below(2) == 1});
    }
    drawDeal(setup, random);
    return setup;
}

Event drawRandomMove(const Rules& rules, const State& state, Random& random, Events& scratch)
{
    rules.legalEvents(state, scratch);
    const std::size_t index = random.below(scratch.size() + (state.phase() == Phase::Roll ? 1 : 0));
    return index < scratch.size() ? scratch[index] : Event{drawRoll(rules.dueRoll(state), random)};
}

} // namespace skylog
