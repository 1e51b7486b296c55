#pragma once

#include "core/coach/players/simulated_player.h"

#include <map>
#include <span>
#include <utility>
#include <vector>

namespace skylog {

/// The simulated players that the players' network learns from, and how strong their results show them to be.
/// Each has one strength in the base game and one in the campaign, since not all cope equally with its rules.
class Population {
public:
    struct Match {
        std::size_t player = 0;
        Family family = Family::BaseGame;
        Setup setup;
    };

    /// `apprentices`, networks that have had little training, must outlive it.
    Population(std::size_t size, std::span<const Network> apprentices, Random& random);

    /// A player and a set-up, most often at a threat level where the result is open.
    Match draw(Random& random);
    Match draw(std::size_t player, Family family, Random& random);
    void record(const Match& match, bool won);

    std::size_t size() const { return members_.size(); }
    const Style& styleOf(std::size_t player) const { return members_[player].style; }
    /// As `Rating::strength`.
    double strengthOf(std::size_t player, Family family) const;

private:
    /// A term of the log-odds of winning, which moves less the more results it rests on.
    struct Estimate {
        double value = 0;
        int games = 0;
    };
    struct Member {
        Style style;
        Estimate base;
        Estimate campaign;
    };

    std::vector<Estimate*> termsOf(const Match& match, int threat);
    double chanceAt(const Match& match, int threat);

    std::vector<Member> members_;
    /// For a base city and its threat level; and in the campaign, for a city, a scenario, or a threat level.
    std::map<std::pair<Ability, int>, Estimate> ease_;
};

/// Early checkpoints of a short training from nothing, the weakest first.
std::vector<Network> trainApprentices(int games, std::uint64_t seed);

} // namespace skylog
