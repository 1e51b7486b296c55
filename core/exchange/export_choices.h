#pragma once

#include <cstdint>

namespace skylog {

/// How a post hides what would spoil the campaign.
enum class SpoilerTag : std::uint8_t {
    Usual,         ///< [spoiler] in BBCode, <details> in Markdown.
    BoardGameGeek, ///< [o]
    Reddit,        ///< >! !<
};

/// What goes into an export, as far as its format has a place for it.
struct ExportChoices {
    bool notes = true;
    bool photos = true;
    /// Without them, a campaign's games are known only by their results, with no names, words or pictures.
    bool spoilers = true;
    SpoilerTag tag = SpoilerTag::Usual;
    bool picturesInMarkdown = false; ///< The whole document instead of a post.
};

} // namespace skylog
