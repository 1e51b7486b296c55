#include "tests/benchmarks/held_out_players.h"

namespace skylog {
namespace {

/// The coach's network with every belief a little off, always the same way.
Network misinformedCoach()
{
    Network network = shippedNetwork();
    Random random{2027};
    for (WideRow& row : network.rows) {
        for (std::int16_t& weight : row.units) {
            weight = static_cast<std::int16_t>(weight + random.between(-wideScale / 16, wideScale / 16));
        }
    }
    return network;
}

} // namespace

std::vector<HeldOutPlayer> heldOutPlayers(const Network& newcomer)
{
    static const Network misinformed = misinformedCoach();
    return {
        {"newcomer 1", {.thumb = 0, .insight = 1, .network = &newcomer}},
        {"newcomer 3", {.thumb = 0, .insight = 1, .network = &newcomer, .lookAhead = 3}},
        {"misinformed", {.thumb = 0, .insight = 1, .network = &misinformed}},
        {"distracted", {.insight = 0.8F, .oversight = 0.45F}},
        {"very distracted", {.insight = 0.3F, .oversight = 0.55F}},
        {"one round ahead", {.lookAhead = 16}},
        {"hoards energy", {.insight = 0.6F, .quirk = Quirk::HoardsEnergy, .quirkShare = 0.8F}},
        {"ignores ships", {.insight = 0.8F, .quirk = Quirk::IgnoresShips, .quirkShare = 0.6F}},
        {"rushes research",
         {.thumb = 0.5F, .insight = 1, .quirk = Quirk::RushesResearch, .quirkShare = 0.8F}},
    };
}

} // namespace skylog
