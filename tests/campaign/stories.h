#pragma once

#include "core/campaign/campaign_text.h"

#include <string>

namespace skylog::stories {

/// Havana is saved and Montreal destroyed. Score: 2 - 1 - 1 = 0.
inline constexpr std::string_view chapterOne = R"(
open 1
draw havana satellites moss / rio evacuation harper
pick havana
won threat 2
draw montreal reinforcements legrand / mexico-city battle-for-the-sky ortego
pick montreal
lost threat 1
lost threat 0
)";

/// Paris is saved at the second try and Cairo destroyed. Score: -1 + 1 - 1 - 1 = -2.
inline constexpr std::string_view chapterTwo = R"(
open 2
draw paris reactor-leak aumann / london command-ship almasi
pick paris
team moss
lost threat 3
won threat 1
draw cairo dangerous-research ruzicka / moscow repairing-the-base bernstein
pick cairo
team legrand
lost threat 1
lost threat 1
)";

/// Seoul and Tokyo are saved. Score: 4 + 0 = 4.
inline constexpr std::string_view chapterThree = R"(
open 3
draw seoul storm wang / sydney saboteur izox
pick seoul
team moss aumann
won threat 4
draw tokyo contamination jang / beijing kamikaze-ships bell
pick tokyo
team legrand ruzicka
won threat 0
)";

/// Paris falls, and the war is won from Seoul. Score: -1 + 3 = 2.
inline constexpr std::string_view chapterFour = R"(
open 4
pick paris
team moss wang jang
lost threat 2
pick seoul
team moss wang aumann
won threat 3
)";

template <typename... Parts>
std::string textOf(const Parts&... parts)
{
    std::string text = "skylog-campaign 1\n";
    (text.append(parts).append("\n"), ...);
    return text;
}

/// Throws, and so fails the test, if a step is refused.
template <typename... Parts>
Campaign after(const Parts&... parts)
{
    return std::get<Campaign>(parseCampaign(textOf(parts...)));
}

inline Campaign whole()
{
    return after(chapterOne, chapterTwo, chapterThree, chapterFour);
}

} // namespace skylog::stories
