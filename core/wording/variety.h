#pragma once

#include "core/record/chance.h"

#include <QStringList>

#include <string_view>

namespace skylog::wording {

/// Picks among ways of saying a thing: always the same for one seed, in every language and on every system.
class Variety {
public:
    explicit Variety(std::string_view seed)
    {
        for (const char letter : seed) {
            seed_ = Random(seed_ + static_cast<unsigned char>(letter)).next();
        }
    }

    /// A pick depends on its `place` in the story, and not on earlier picks, so a story that grows keeps its
    /// start.
    QString pick(int place, const QStringList& ways) const
    {
        Random random(seed_ + static_cast<std::uint64_t>((place * 1000) + ways.size()));
        return ways[static_cast<qsizetype>(random.below(static_cast<std::size_t>(ways.size())))];
    }

private:
    std::uint64_t seed_ = 0;
};

} // namespace skylog::wording
