#pragma once

#include "core/journal/entries.h"

#include <QList>

namespace skylog {

/// By city means by its name in that language.
enum class GameOrder : std::uint8_t {
    Date,
    CityEn,
    CityPl,
    Threat,
    Result,
    Rounds,
    TimePlayed,
    Margin, ///< How near it came to being lost.
    Campaign,
    LastTouched
};

/// Which games, and in what order. Whatever is left empty does not filter.
struct GameQuery {
    /// Words that must all occur in the notes, captions, date, or the city's, scenario's, team's or
    /// campaign's name. Letter case and diacritics are ignored.
    QString search{};
    QString city{};
    std::optional<int> threat{};
    QList<PlayResult> results{}; ///< `Lost` stands for every kind of loss.
    QString campaignId{};
    bool outsideCampaigns = false;
    QDate from{}; ///< Both days are included.
    QDate to{};
    std::optional<int> afterChapter{}; ///< Only games that draw on a later chapter.
    bool withoutStated = false;        ///< Leaves out the games whose result is stated by hand.
    bool deleted = false;              ///< The deleted games instead of the others.

    GameOrder order = GameOrder::Date;
    bool descending = true;
    int offset = 0;
    int limit = -1; ///< A list on screen should fetch a page at a time.
};

/// A city as its games name it: it may come from a pack that the player no longer has.
struct PlayedCity {
    QString id{};
    QString nameEn{};
    QString namePl{};
    int chapter = 0; ///< The latest that those games draw on.
};

/// The games of one set-up. An empty city or threat is unknown.
struct Tally {
    PlayedCity city{};
    std::optional<int> threat{};
    int won = 0;
    int lostToDamage = 0;
    int lostToMothership = 0;
    int lostSomehow = 0;
    qint64 secondsPlayed = 0; ///< In the games that are not in progress.
    int unknown = 0;          ///< Played, with no known result.
    int untimed = 0;          ///< Played, for no known time.
    int inProgress = 0;
    QString scenario{};
    QStringList team{};

    int lost() const { return lostToDamage + lostToMothership + lostSomehow; }
    int games() const { return won + lost(); }
    int plays() const { return games() + unknown; }
};

/// All of them as one, of no city or threat level.
Tally totalOf(const QList<Tally>& tallies);

/// Lower case without diacritics: "Łódź" gives "lodz".
QString foldForSearch(const QString& text);

} // namespace skylog
