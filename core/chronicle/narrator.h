#pragma once

#include "core/record/chance.h"
#include "core/wording/text.h"

#include <QHash>

#include <string_view>

namespace skylog::chronicle {

// Chronicles are in the present tense, where Polish verbs show no gender: not a character's, nor a city's.

/// The translation context of this library.
class Tale {
    Q_DECLARE_TR_FUNCTIONS(Tale)
};

using wording::filled;
using wording::paragraph;

/// Picks among the ways of saying a thing, and goes through them all before it repeats one. A seed gives the
/// same picks in every language and on every system, and a story that grows keeps its start.
class Narrator {
public:
    explicit Narrator(std::string_view seed) : seed_(mixed(0, seed)) {}

    QString tell(const QByteArray& topic, const QStringList& ways)
    {
        const auto count = static_cast<std::size_t>(ways.size());
        const std::size_t first = Random(mixed(seed_, topic.toStdString())).below(count);
        return ways[static_cast<qsizetype>((first + static_cast<std::size_t>(told_[topic]++)) % count)];
    }

    /// For what the story can do without: empty once every way has been used.
    QString mention(const QByteArray& topic, const QStringList& ways)
    {
        return timesTold(topic) < ways.size() ? tell(topic, ways) : QString();
    }

    void count(const QByteArray& topic) { ++told_[topic]; }
    int timesTold(const QByteArray& topic) const { return told_.value(topic); }

private:
    static std::uint64_t mixed(std::uint64_t seed, std::string_view letters)
    {
        for (const char letter : letters) {
            seed = Random(seed + static_cast<unsigned char>(letter)).next();
        }
        return seed;
    }

    std::uint64_t seed_;
    QHash<QByteArray, int> told_;
};

} // namespace skylog::chronicle
