#pragma once

#include "core/campaign/campaign.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace skylog {

inline constexpr int campaignVersion = 1;
inline constexpr std::size_t maxCampaignBytes = std::size_t{64} << 10U;

enum class CampaignTextFault : std::uint8_t {
    TooLarge,
    NotACampaign,
    NewerVersion,
    BadLine,
    IllegalStep, ///< The line reads, but the campaign refuses it.
};

struct CampaignTextError {
    CampaignTextFault fault = CampaignTextFault::BadLine;
    int line = 0; ///< From 1; 0 for the text as a whole.
};

/// Reads a campaign's steps as people type and save them, and replays them.
std::variant<Campaign, CampaignTextError> parseCampaign(std::string_view bytes);
std::string writeCampaign(const Campaign& campaign);

} // namespace skylog
