#pragma once

#include "core/content/catalogue.h"
#include "core/rules/position/pieces.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace skylog {

inline constexpr int finalChapter = 4;

/// What the campaign adds that is no tile, ability, room type, symbol or action of its own.
enum class Mechanic : std::uint8_t {
    Characters,
    Scenarios,
    Tokens,
    TwoEffectRooms,
    Promotion,
    Transfers,
    UprightRooms,
};

/// The chapter that brings it.
int chapterOf(Mechanic mechanic);

/// How much of the box a player has opened. It only ever grows, and starts as the base game.
class Spoilers {
public:
    static Spoilers everything();
    /// The least that shows all of a set-up.
    static Spoilers neededFor(const Setup& setup);

    /// One line, as "1 chapter 2 satellites storm". The first word is its version.
    std::string text() const;
    /// Reads `text()`. What it cannot understand stays hidden, so an empty text gives the base game.
    static Spoilers fromText(std::string_view text);

    /// The latest chapter that is open; 0 for the base game alone.
    int chapter() const { return chapter_; }
    bool showsEverything() const;

    bool showsChapter(int chapter) const { return chapter <= chapter_; }
    bool shows(const City& city) const;
    bool shows(const SkyTile& tile) const { return showsChapter(tile.chapter); }
    bool shows(const BaseTile& tile) const { return showsChapter(tile.chapter); }
    /// Its name and its rules. A scenario shows only once its pile has been picked.
    bool shows(Ability ability) const;
    /// Its name alone, which the player sees on a pile as soon as the chapter is open.
    bool showsNameOf(Ability ability) const;
    bool shows(RoomType type) const;
    bool shows(SkySymbol symbol) const;
    bool shows(ActionKind action) const;
    bool shows(ShipColour colour) const;
    bool shows(Mechanic mechanic) const;
    bool shows(const Setup& setup) const;
    /// The tiles and cities that may show.
    Catalogue opened(const Catalogue& catalogue) const;

    /// Opens the earlier chapters too.
    void openChapter(int chapter);
    /// Opens its chapter, and a scenario's rules.
    void reveal(Ability ability);
    void merge(const Spoilers& other);

    bool operator==(const Spoilers&) const = default;

private:
    int chapter_ = 0;
    std::uint64_t scenarios_ = 0; ///< A bit for each revealed `Ability`.
};

} // namespace skylog
