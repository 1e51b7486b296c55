#pragma once

#include "core/coach/evaluation/network.h"
#include "core/record/chance.h"

#include <optional>
#include <vector>

namespace skylog {

/// The dice of one game of a series. They do not depend on which thread plays it, or when.
Random randomForGame(std::uint64_t seed, std::size_t index);

/// A base city on its normal side, with `threat` harder tiles drawn.
Setup drawBaseGame(int threat, Random& random);
/// The first game of a battle that a campaign could bring, with the sky and the team of its chapter. Each of
/// a campaign's seven battles is equally likely.
Setup drawCampaignBattle(int threat, Random& random);

/// The set-up under every way to have `threat` harder sky tiles; if there is none, the set-up as it is.
std::vector<Setup> everySkyOf(const Setup& setup, int threat);

/// Empty where the coach was never measured: own or corrected tiles, and house rules.
std::optional<Family> familyOf(const Setup& setup);

} // namespace skylog
