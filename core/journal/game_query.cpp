#include "core/journal/game_query.h"

#include "core/journal/store/database.h"
#include "core/journal/store/rows.h"
#include "core/wording/names.h"

#include <QMap>

namespace skylog {
namespace {

constexpr qsizetype maxSearchWords = 16;

/// A WHERE clause in the making. What the player typed goes into `values` only.
struct GameFilter {
    QStringList conditions;
    QVariantList values;

    void require(const QString& condition, const QVariantList& bound = {})
    {
        conditions << condition;
        values << bound;
    }
    QString sql() const { return " WHERE " + conditions.join(" AND "); }
};

void requireWord(GameFilter& filter, const QString& word)
{
    // Games hold the ids of their scenario and team, whose names depend on the language.
    QString named = "0";
    for (const AbilityInfo& info : allAbilities()) {
        const bool isStored = info.kind == AbilityKind::Scenario || info.kind == AbilityKind::Character;
        if (isStored && foldForSearch(wording::nameOf(info.ability)).contains(word)) {
            named += QString(" OR instr(g.scenario || ' ' || g.team, '%1')")
                         .arg(QString::fromStdString(std::string(info.id)));
        }
    }
    filter.require("(instr(g.search, ?) OR g.campaign IN (SELECT id FROM campaign WHERE instr(search, ?)) OR "
                   "(g.chapter > 0 AND (" +
                       named + ")))",
                   {word, word});
}

QString resultCondition(const QList<PlayResult>& results)
{
    QStringList keys;
    for (const PlayResult result : results) {
        keys << resultKey(result);
        if (result == PlayResult::Lost) {
            keys << resultKey(PlayResult::LostDamage) << resultKey(PlayResult::LostMothership);
        }
    }
    // Spelt out, since SQLite picks the index of games in progress by the statement's text.
    return "(g.result = '" + keys.join("' OR g.result = '") + "')";
}

GameFilter filterOf(const GameQuery& query)
{
    GameFilter filter;
    filter.require("g.deleted = ?", {query.deleted});
    if (!query.city.isEmpty()) {
        filter.require("g.city = ?", {query.city});
    }
    if (query.threat) {
        filter.require("g.threat = ?", {*query.threat});
    }
    if (!query.results.isEmpty()) {
        filter.require(resultCondition(query.results));
    }
    if (!query.campaignId.isEmpty()) {
        // Two versions of a campaign share the battles from before they parted.
        filter.require("g.campaign <> '' AND g.campaign IN (SELECT ? UNION SELECT other.id FROM campaign "
                       "own, campaign other "
                       "WHERE own.id = ? AND iif(other.origin = '', other.id, other.origin) = "
                       "iif(own.origin = '', own.id, own.origin)) "
                       "AND (g.campaign = ? OR instr((SELECT text FROM campaign WHERE id = ?), ' ' || g.id))",
                       QVariantList(4, query.campaignId));
    }
    if (query.outsideCampaigns) {
        filter.require("g.campaign = ''");
    }
    if (query.from.isValid()) {
        filter.require("g.date >= ?", {query.from.toString(Qt::ISODate)});
    }
    if (query.to.isValid()) {
        filter.require("g.date <> '' AND g.date <= ?", {query.to.toString(Qt::ISODate)});
    }
    if (query.withoutStated) {
        filter.require("g.stated = ''");
    }
    if (query.afterChapter) {
        filter.require("g.chapter > ?", {*query.afterChapter});
    }
    const QStringList words = foldForSearch(query.search).simplified().split(' ', Qt::SkipEmptyParts);
    for (const QString& word : words.mid(0, maxSearchWords)) {
        requireWord(filter, word);
    }
    return filter;
}

QString sortKeyOf(GameOrder order)
{
    switch (order) {
    case GameOrder::CityEn: return "nullif(g.city_en, '') COLLATE NOCASE";
    case GameOrder::CityPl: return "nullif(g.city_pl, '') COLLATE NOCASE";
    case GameOrder::Threat: return "g.threat";
    case GameOrder::Result: return "nullif(g.result, 'unknown')";
    case GameOrder::Rounds: return "g.rounds";
    case GameOrder::TimePlayed: return "g.played_ms";
    case GameOrder::Margin: return "min(g.hits_left, g.rows_left) * 100 + max(g.hits_left, g.rows_left)";
    case GameOrder::Campaign: return "(SELECT search FROM campaign WHERE id = g.campaign)";
    case GameOrder::Date:
    case GameOrder::LastTouched: break;
    }
    return {};
}

QString orderOf(const GameQuery& query)
{
    const QString direction = query.descending ? "DESC" : "ASC";
    if (query.order == GameOrder::Date) {
        // The plus keeps SQLite from walking all the dates for the few games that another index finds.
        const bool few = !query.campaignId.isEmpty() || query.results == QList{PlayResult::InProgress};
        return QString(" ORDER BY %2g.sort_date %1, g.sort_time %1, g.created %1, g.rowid %1")
            .arg(direction, few ? "+" : "");
    }
    if (query.order == GameOrder::LastTouched) {
        return QString(" ORDER BY g.touched %1, g.rowid %1").arg(direction);
    }
    return QString(
               " ORDER BY %1 %2 NULLS LAST, g.sort_date DESC, g.sort_time DESC, g.created DESC, g.rowid DESC")
        .arg(sortKeyOf(query.order), direction);
}

std::optional<int> numberIfKnown(const QVariant& value)
{
    return value.isNull() ? std::nullopt : std::optional(value.toInt());
}

QTime timeIfKnown(const QVariant& seconds)
{
    return seconds.isNull() ? QTime() : QTime(0, 0).addSecs(seconds.toInt());
}

constexpr auto cityColumns = "city, city_en, city_pl, chapter";

/// From a row that begins with `cityColumns`.
PlayedCity playedCityOf(const QSqlQuery& row)
{
    return {row.value(0).toString(), row.value(1).toString(), row.value(2).toString(), row.value(3).toInt()};
}

QList<GameSummary> summariesOf(Database& database, const QString& clauses, const QVariantList& values)
{
    QList<GameSummary> games;
    database.each("SELECT g.id, g.date, g.time, g.place_in_day, g.city, g.city_en, g.city_pl, g.damaged, "
                  "g.threat, g.scenario, g.team, "
                  "g.result, g.stated, g.unstated, g.rounds, g.hits_left, g.rows_left, g.played_ms / 1000, "
                  "g.hints, g.campaign, g.kind, g.chapter, g.deleted, "
                  "(SELECT name FROM campaign WHERE id = g.campaign), "
                  "(SELECT text FROM entry WHERE owner = g.id AND part = 0 ORDER BY language), "
                  "(SELECT count(*) FROM entry WHERE owner = g.id), "
                  "(SELECT count(*) FROM photo WHERE game = g.id AND NOT deleted) FROM game g" +
                      clauses,
                  values, [&games](const QSqlQuery& row) {
                      int column = 0;
                      const auto next = [&] { return row.value(column++); };
                      games.append({.id = next().toString(),
                                    .date = QDate::fromString(next().toString(), Qt::ISODate),
                                    .time = timeIfKnown(next()),
                                    .placeInDay = next().toInt(),
                                    .city = next().toString(),
                                    .cityEn = next().toString(),
                                    .cityPl = next().toString(),
                                    .damaged = next().toBool(),
                                    .threat = numberIfKnown(next()),
                                    .scenario = next().toString(),
                                    .team = next().toString().split(' ', Qt::SkipEmptyParts),
                                    .result = resultOfKey(next().toString()).value_or(PlayResult::Unknown),
                                    .stated = statedOfKey(next().toString()).value_or(StatedResult::None),
                                    .unstated = resultOfKey(next().toString()).value_or(PlayResult::Unknown),
                                    .rounds = numberIfKnown(next()),
                                    .hitsLeft = numberIfKnown(next()),
                                    .rowsLeft = numberIfKnown(next()),
                                    .secondsPlayed = numberIfKnown(next()),
                                    .hintsUsed = next().toBool(),
                                    .campaignId = next().toString(),
                                    .kind = kindOfKey(next().toString()).value_or(GameKind::ResultOnly),
                                    .chapter = next().toInt(),
                                    .deleted = next().toBool(),
                                    .campaignName = next().toString(),
                                    .note = next().toString(),
                                    .entryCount = next().toInt(),
                                    .photoCount = next().toInt()});
                  });
    return games;
}

} // namespace

std::optional<GameSummary> findSummary(Database& database, const QString& id)
{
    const QList<GameSummary> found = summariesOf(database, " WHERE g.id = ?", {id});
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<GameSummary> findGames(Database& database, const GameQuery& query)
{
    const GameFilter filter = filterOf(query);
    // The page is chosen first, so that notes and photos are looked up for its games alone.
    const QString page = "SELECT g.rowid FROM game g" + filter.sql() + orderOf(query) + " LIMIT ? OFFSET ?";
    return summariesOf(database, " WHERE g.rowid IN (" + page + ')' + orderOf(query),
                       filter.values + QVariantList{query.limit, query.offset});
}

int countOfGames(Database& database, const GameQuery& query)
{
    const GameFilter filter = filterOf(query);
    return database.value("SELECT count(*) FROM game g" + filter.sql(), filter.values).toInt();
}

QList<Tally> tallyGames(Database& database, const GameQuery& query)
{
    const GameFilter filter = filterOf(query);
    QList<Tally> tallies;
    database.each(
        QString("SELECT %1, threat, sum(result = 'won'), sum(result = 'lost-damage'), "
                "sum(result = 'lost-mothership'), sum(result = 'lost'), "
                "total(played_ms * (result <> 'in-progress')) / 1000, sum(result = 'unknown'), "
                "sum(result <> 'in-progress' AND coalesce(played_ms, 0) = 0), sum(result = 'in-progress'), "
                "scenario, team FROM game g%2 GROUP BY city, threat, chapter, scenario, team "
                "ORDER BY city, threat, chapter, scenario, team")
            .arg(cityColumns, filter.sql()),
        filter.values, [&tallies](const QSqlQuery& row) {
            int column = 4;
            const auto next = [&] { return row.value(column++); };
            tallies.append({.city = playedCityOf(row),
                            .threat = numberIfKnown(next()),
                            .won = next().toInt(),
                            .lostToDamage = next().toInt(),
                            .lostToMothership = next().toInt(),
                            .lostSomehow = next().toInt(),
                            .secondsPlayed = next().toLongLong(),
                            .unknown = next().toInt(),
                            .untimed = next().toInt(),
                            .inProgress = next().toInt(),
                            .scenario = next().toString(),
                            .team = next().toString().split(' ', Qt::SkipEmptyParts)});
        });
    return tallies;
}

QList<PlayedCity> findCities(Database& database, int chapter)
{
    QMap<QString, PlayedCity> cities;
    database.each(QString("SELECT DISTINCT %1 FROM game WHERE NOT deleted AND city <> '' AND chapter <= ?")
                      .arg(cityColumns),
                  {chapter}, [&cities](const QSqlQuery& row) {
                      cities.insert(row.value(0).toString(), playedCityOf(row));
                  });
    return cities.values();
}

Tally totalOf(const QList<Tally>& tallies)
{
    Tally total;
    for (const Tally& tally : tallies) {
        total.won += tally.won;
        total.lostToDamage += tally.lostToDamage;
        total.lostToMothership += tally.lostToMothership;
        total.lostSomehow += tally.lostSomehow;
        total.secondsPlayed += tally.secondsPlayed;
        total.unknown += tally.unknown;
        total.untimed += tally.untimed;
        total.inProgress += tally.inProgress;
    }
    return total;
}

} // namespace skylog
