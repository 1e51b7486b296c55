#pragma once

#include "core/coach/players/simulated_player.h"
#include "core/coach/training/forecasts.h"
#include "core/record/record.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace skylog {

enum class Draw : std::uint8_t {
    HarderTiles,    ///< The plan's set-up, with the harder tiles drawn for each game.
    CampaignBattle, ///< See `drawCampaignBattle`.
    Anything,       ///< See `drawAnySetup`.
};

struct SimulationPlan {
    Draw draw = Draw::HarderTiles;
    Setup setup{}; ///< With its easier sky tiles up.
    int threat = 0;
    std::size_t games = 0;
    std::uint64_t seed = 0;
    std::optional<Effort> coach{}; ///< With neither this nor `style`, the moves are random.
    std::optional<Style> style{};
    const Network* network = nullptr; ///< Null for the shipped one.
    int threads = 1;                  ///< The games are the same however many there are.
};

struct WinCount {
    std::int64_t games = 0;
    std::int64_t won = 0;
};

struct SimulationResult {
    WinCount all;
    std::int64_t events = 0;
    // The coach's games also give these.
    std::int64_t positions = 0;
    std::map<std::string, WinCount> byCity;
    std::map<Ability, WinCount> byScenario;
    Tenths tenths{};
};

/// Told of each finished game and its number from 0, one at a time. Returning false stops the simulation.
using RecordSink = std::function<bool(std::size_t, const Record&)>;

SimulationResult simulate(const SimulationPlan& plan, const RecordSink& sink = {});

} // namespace skylog
