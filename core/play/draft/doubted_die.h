#pragma once

#include "core/record/game.h"

#include <algorithm>
#include <string>

namespace skylog {

/// A value typed alone is taken for the grey die. If a white one showed it too, and the next keys look like a
/// reroll, the player meant that one: the keys wait while they are asked.
class DoubtedDie {
public:
    /// `count` events are in force once the placement is logged.
    DoubtedDie(Place grey, std::size_t count) : grey_(grey), count_(count) {}

    /// True while the placement is the game's latest event.
    bool isLatestIn(const Game& game) const
    {
        return game.cursor() == count_ && game.record().events[count_ - 1] == Event{grey_};
    }

    /// Takes each key that follows. `hand` is what the placement left.
    void hear(char key, const Hand& hand)
    {
        keys_ += key;
        const auto showsKey = [key](Die die) {
            return die.pips == key - '0' || die.colour == DieColour::Copy;
        };
        const auto rerolled =
            std::ranges::count_if(hand, [](Die die) { return die.colour != DieColour::Copy; });
        asks_ = asks_ ||
                (keys_.find_first_not_of("123456") == std::string::npos &&
                 (std::ranges::none_of(hand, showsKey) || (rerolled > 1 && std::ssize(keys_) >= rerolled)));
    }

    bool asks() const { return asks_; }
    const std::string& keys() const { return keys_; }
    Place white() const { return {{DieColour::White, grey_.die.pips}, grey_.space}; }

private:
    Place grey_;
    std::size_t count_;
    std::string keys_;
    bool asks_ = false;
};

} // namespace skylog
