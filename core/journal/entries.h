#pragma once

#include <QDate>
#include <QString>
#include <QStringList>
#include <QTime>

#include <cstdint>
#include <optional>

namespace skylog {

class Game;

/// How much is known of a game.
enum class GameKind : std::uint8_t {
    Moves,
    Tracks, ///< Its set-up, its tracks, and any moves that were logged before the player turned to those.
    ResultOnly,
};

/// "moves", "tracks" or "result".
QString kindKey(GameKind kind);
std::optional<GameKind> kindOfKey(const QString& key);

/// How a game stands. `Lost` is a loss whose cause is not known.
enum class PlayResult : std::uint8_t { InProgress, Won, LostDamage, LostMothership, Lost, Unknown };

constexpr bool isLoss(PlayResult result)
{
    return result == PlayResult::LostDamage || result == PlayResult::LostMothership ||
           result == PlayResult::Lost;
}

/// "in-progress", "won", "lost-damage", "lost-mothership", "lost" or "unknown".
QString resultKey(PlayResult result);
std::optional<PlayResult> resultOfKey(const QString& key);

/// The player's word on how a game ended. It outranks what its moves say, and leaves them as they are.
enum class StatedResult : std::uint8_t { None, Won, Lost, GivenUp };

/// "", "won", "lost" or "given-up".
QString statedKey(StatedResult stated);
std::optional<StatedResult> statedOfKey(const QString& key);

/// The result that counts. A game that was given up is a lost one.
constexpr PlayResult resultWith(PlayResult logged, StatedResult stated)
{
    if (stated == StatedResult::None) {
        return logged;
    }
    if (stated == StatedResult::Won) {
        return PlayResult::Won;
    }
    return isLoss(logged) ? logged : PlayResult::Lost;
}

/// To the nearest minute, but any time at all is at least one.
constexpr qint64 minutesIn(qint64 seconds)
{
    return seconds > 0 && seconds < 60 ? 1 : (seconds + 30) / 60;
}

/// What lists show of a game. Anything empty is unknown.
struct GameSummary {
    QString id{};
    QDate date{};       ///< The calendar day where it was played.
    QTime time{};       ///< When it began, by the clock there.
    int placeInDay = 0; ///< From 1; it orders the games of one day that have no time.
    QString city{};     ///< Its id.
    QString cityEn{};   ///< Its names, which a city from a pack brings with it. Filled in by the journal.
    QString cityPl{};
    bool damaged = false;
    std::optional<int> threat{};
    QString scenario{};                      ///< As a record spells it.
    QStringList team{};                      ///< As a record spells them: "moss+".
    PlayResult result = PlayResult::Unknown; ///< The one that counts, stated or not.
    StatedResult stated = StatedResult::None;
    PlayResult unstated = PlayResult::Unknown; ///< With a stated result only: what it would be without.
    std::optional<int> rounds{};
    std::optional<int> hitsLeft{}; ///< To the end of the damage track.
    std::optional<int> rowsLeft{}; ///< From the mothership to the skull.
    std::optional<int> secondsPlayed{};
    bool hintsUsed = false;
    QString campaignId{};
    GameKind kind = GameKind::ResultOnly;
    int chapter = 0; ///< The latest chapter that its city, tiles, scenario or team come from.
    bool deleted = false;

    // Read from the game's other entries, and ignored when a summary is written.
    QString campaignName{};
    QString note{};     ///< On the game as a whole.
    int entryCount = 0; ///< Those on its rounds too.
    int photoCount = 0;

    /// What its moves or tracks say, or what was first entered.
    PlayResult loggedResult() const { return stated == StatedResult::None ? result : unstated; }
    /// Sets `stated`, `unstated` and `result` together.
    void state(StatedResult word);
    std::optional<int> minutesPlayed() const
    {
        return secondsPlayed ? std::optional(static_cast<int>(minutesIn(*secondsPlayed))) : std::nullopt;
    }
    bool operator==(const GameSummary&) const = default;
};

/// The summary's set-up, result and rounds, as of the game's cursor; also the record's id and date.
GameSummary summarise(const Game& game);

/// A game that is followed by its tracks alone.
struct StoredTracks {
    QString text{}; ///< Lines, which the journal does not read. Playing on adds to their end.
    PlayResult result = PlayResult::InProgress;
    std::optional<int> rounds{};
    std::optional<int> hitsLeft{};
    std::optional<int> rowsLeft{};
};

/// What the coach made of a game's moves.
struct StoredReview {
    int coachVersion = 0;
    QString payload{}; ///< The journal does not read it.

    bool operator==(const StoredReview&) const = default;
};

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
    InMemory, ///< See `Journal::savingError`. It is written as soon as writing works again.
    TooLong,  ///< The record could not be read back, so the stored game is as it was.
};

struct StoredCampaign {
    Bookmark bookmark;
    QString name{};
    QString text{}; ///< Its event lines, which the journal does not read.
    QDate started{};
    bool deleted = false;
    QString origin{}; ///< For a version that a merge has put beside another: the id that both began with.
};

/// The text of a game's written entry, without its title and language.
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
    int quarterTurns = 0; ///< Clockwise, from 0 to 3.

    bool operator==(const Photo&) const = default;
};

} // namespace skylog
