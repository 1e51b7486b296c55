#include "core/coach/training/population.h"

#include "core/coach/battles.h"
#include "core/coach/rating/rating.h"
#include "core/coach/training/learner.h"
#include "core/coach/training/trainer.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace skylog {
namespace {

/// The other quirks, and oversight, are kept for measuring: see tests/benchmarks/held_out_players.h.
constexpr std::array practisedQuirks{Quirk::DigsLate,      Quirk::DigsLate,      Quirk::WastesResearch,
                                     Quirk::StarvesEnergy, Quirk::HitsIcons,     Quirk::LeavesRooms,
                                     Quirk::ForgetsRobots, Quirk::SavesAbilities};
constexpr std::array<std::size_t, 8> lookAheads{1, 1, 1, 1, 2, 2, 3, 5};

float drawBetween(double least, double most, Random& random)
{
    return static_cast<float>(std::lerp(least, most, random.share()));
}

Priorities drawPriorities(Random& random)
{
    Priorities drawn;
    for (float* weight : {&drawn.research, &drawn.digging, &drawn.energy, &drawn.debt, &drawn.damage,
                          &drawn.time, &drawn.lowShips, &drawn.robots, &drawn.halfFilled, &drawn.character}) {
        *weight *= std::exp(drawBetween(-0.35, 0.35, random));
    }
    return drawn;
}

Style drawStyle(std::span<const Network> apprentices, Random& random)
{
    Style style{.priorities = drawPriorities(random),
                .lookAhead = random.pick(lookAheads),
                .noise = drawBetween(0, 0.2, random)};
    const int kind = random.between(1, 100);
    if (kind <= 12) {
        style.lookAhead += 1;
    } else if (kind <= 40 && !apprentices.empty()) {
        style.network = &random.pick(apprentices);
        style.insight = 1;
        style.thumb = random.below(4) == 0 ? drawBetween(0, 0.5, random) : 0;
        style.noise *= random.below(2) == 0 ? 0.0F : 0.3F;
    } else if (kind <= 85) {
        style.insight = std::exp(drawBetween(-3, 0, random));
    } else {
        style.insight = 1;
        style.thumb = drawBetween(0.05, 0.6, random);
        style.noise /= 2;
    }
    if (style.insight > 0.2F && random.below(3) == 0) {
        style.quirk = random.pick(practisedQuirks);
        style.quirkShare = drawBetween(0.15, 0.7, random);
    }
    return style;
}

} // namespace

Population::Population(std::size_t size, std::span<const Network> apprentices, Random& random)
{
    while (members_.size() < size) {
        members_.push_back({.style = drawStyle(apprentices, random)});
    }
}

std::vector<Population::Estimate*> Population::termsOf(const Match& match, int threat)
{
    Member& member = members_[match.player];
    const Ability city = match.setup.city.ability;
    if (match.family == Family::BaseGame) {
        return {&member.base, &ease_[{city, threat}]};
    }
    return {&member.campaign, &ease_[{city, -1}], &ease_[{match.setup.scenario, -1}],
            &ease_[{Ability::None, threat}]};
}

double Population::chanceAt(const Match& match, int threat)
{
    double logOdds = -threat;
    for (const Estimate* term : termsOf(match, threat)) {
        logOdds += term->value;
    }
    return chanceOf(logOdds);
}

Population::Match Population::draw(Random& random)
{
    const int kind = random.between(1, 100);
    const Family family = kind <= 50 ? Family::BaseGame : Family::Campaign;
    return draw(random.below(members_.size()), kind > 95 ? Family::Custom : family, random);
}

Population::Match Population::draw(std::size_t player, Family family, Random& random)
{
    Match match{player, family};
    if (family == Family::BaseGame) {
        // First games are played in Roswell.
        match.setup = random.below(4) == 0 ? builtInCatalogue().setupFor("roswell").value_or(Setup{})
                                           : drawBaseGame(0, random);
    } else {
        match.setup = family == Family::Campaign ? drawCampaignBattle(0, random)
                                                 : drawAnySetup(builtInCatalogue(), random);
    }
    match.setup.damaged = match.setup.damaged || random.below(10) == 0;
    int threat = 0;
    double chance = 0;
    do {
        threat = random.between(0, maxThreat);
        chance = chanceAt(match, threat);
    } while (random.share() > 0.04 + (4 * chance * (1 - chance)));
    drawThreat(match.setup, threat, builtInCatalogue(), random);
    drawDeal(match.setup, random);
    return match;
}

void Population::record(const Match& match, bool won)
{
    if (match.family == Family::Custom || (match.family == Family::BaseGame && match.setup.damaged)) {
        return;
    }
    const double surprise = (won ? 1 : 0) - chanceAt(match, match.setup.threat());
    for (Estimate* term : termsOf(match, match.setup.threat())) {
        term->value += surprise * std::max(0.003, 12.0 / (++term->games + 10));
    }
}

double Population::strengthOf(std::size_t player, Family family) const
{
    const auto firstGame = ease_.find({Ability::Roswell, 0});
    double strength = firstGame == ease_.end() ? 0 : firstGame->second.value;
    if (family == Family::BaseGame) {
        strength += members_[player].base.value;
    } else {
        // The average player is as strong in the campaign as in the base game.
        strength += members_[player].campaign.value;
        for (const Member& member : members_) {
            strength += (member.base.value - member.campaign.value) / static_cast<double>(members_.size());
        }
    }
    return Rating::ofStrength(strength).strength();
}

std::vector<Network> trainApprentices(int games, std::uint64_t seed)
{
    Random random{seed};
    std::vector<Network> apprentices;
    const TrainingPlan plan{.games = games, .checkpointEvery = std::max(1, games / 6), .seed = seed};
    train(untrainedNetwork(random), plan, [&](const Network& checkpoint, const TrainingReport&) {
        if (checkpoint.gamesTrained > games / 2) {
            apprentices.push_back(checkpoint);
        }
        return true;
    });
    return apprentices;
}

} // namespace skylog
