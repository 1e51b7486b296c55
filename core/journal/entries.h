#pragma once

#include <QDate>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>

namespace skylog {

struct Record;
class Game;

/// How a game stands. `Lost` and `Unknown` belong to games that are known by their result alone.
enum class PlayResult : std::uint8_t { InProgress, Won, LostDamage, LostMothership, Lost, Unknown };

constexpr bool isLoss(PlayResult result)
{
    return result == PlayResult::LostDamage || result == PlayResult::LostMothership ||
           result == PlayResult::Lost;
}

/// "in-progress", "won", "lost-damage", "lost-mothership", "lost" or "unknown".
QString resultKey(PlayResult result);
std::optional<PlayResult> resultOfKey(const QString& key);

/// To the nearest minute, but any time at all is at least one.
constexpr qint64 minutesIn(qint64 seconds)
{
    return seconds > 0 && seconds < 60 ? 1 : (seconds + 30) / 60;
}

/// What lists show of a game. Anything empty is unknown.
struct GameSummary {
    QString id{};
    QDate date{};     ///< The calendar day where it was played.
    QString city{};   ///< Its id.
    QString cityEn{}; ///< Its names, which a city from a pack brings with it. Filled in by the journal.
    QString cityPl{};
    bool damaged = false;
    std::optional<int> threat{};
    QString scenario{}; ///< As a record spells it.
    QStringList team{}; ///< As a record spells them: "moss+".
    PlayResult result = PlayResult::Unknown;
    std::optional<int> rounds{};
    std::optional<int> secondsPlayed{};
    bool hintsUsed = false;
    QString campaignId{};
    bool hasRecord = false; ///< False for a game that is known by its result alone.
    int chapter = 0;        ///< The latest chapter that its city, tiles, scenario or team come from.
    bool deleted = false;

    // Read from the game's other entries, and ignored when a summary is written.
    QString campaignName{};
    QString note{}; ///< On the game as a whole.
    int photoCount = 0;

    std::optional<int> minutesPlayed() const
    {
        return secondsPlayed ? std::optional(static_cast<int>(minutesIn(*secondsPlayed))) : std::nullopt;
    }
    bool operator==(const GameSummary&) const = default;
};

/// The summary's set-up, result and rounds, as of the game's cursor; also the record's id and date.
GameSummary summarise(const Game& game);

/// One writer's hold on a game or a campaign. Keep it, and pass it to each save.
struct Bookmark {
    QString id{};
    qint64 revision = 0; ///< What this writer last saw; it catches a second writer.
    QString spareId{};   ///< Where this writer's version goes if there was one.
    qint64 touchedAt = 0;
};

enum class Saved : std::uint8_t {
    Yes,
    AsCopy,   ///< Someone else changed it meanwhile. Both versions are kept; the bookmark now names ours.
    InMemory, ///< See `Journal::trouble`. It is written as soon as writing works again.
};

struct StoredCampaign {
    Bookmark bookmark;
    QString name{};
    QString text{}; ///< Its event lines, which the journal does not read.
    QDate started{};
    bool deleted = false;
};

struct Note {
    int round = 0; ///< 0 for the game as a whole.
    QString text{};

    bool operator==(const Note&) const = default;
};

struct Photo {
    QString id{};
    int round = 0;      ///< 0 for the game as a whole.
    QString mimeType{}; ///< "image/jpeg", "image/png" or "image/webp".
    QString caption{};

    bool operator==(const Photo&) const = default;
};

} // namespace skylog
