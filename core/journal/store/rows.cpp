#include "core/journal/store/rows.h"

#include "core/journal/store/database.h"
#include "core/record/game.h"
#include "core/record/record_text.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QRandomGenerator>
#include <QtEndian>

#include <utility>

namespace skylog {
namespace {

QString idOfBits(quint64 bits)
{
    // Without i, l, o and u, which are misread; and led by a letter, so that no spreadsheet sees a number.
    constexpr QStringView alphabet = u"ghjkmnpqrstvwxyz0123456789abcdef";
    QString id(alphabet[static_cast<qsizetype>(bits & 15U)]);
    for (bits >>= 4U; id.size() < 12; bits >>= 5U) {
        id += alphabet[static_cast<qsizetype>(bits & 31U)];
    }
    return id;
}

QVariant numberOrNull(const std::optional<int>& number)
{
    return number ? QVariant(*number) : QVariant();
}

void putRecord(Database& database, const GameRow& row)
{
    const RecordText& record = row.record;
    database.run("INSERT OR REPLACE INTO record (game, header, events, cursor, margins, tracks, moves_hash) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?)",
                 {row.summary.id, record.header, record.events, record.cursor, record.margins, record.tracks,
                  record.movesHash()});
}

/// Seconds into the day. A game with no time was played by the time that it was entered.
int sortTimeOf(const GameRow& row)
{
    constexpr int wholeDay = 24 * 60 * 60;
    const GameSummary& game = row.summary;
    if (game.time.isValid()) {
        return QTime(0, 0).secsTo(game.time);
    }
    if (game.placeInDay > 0) {
        return game.placeInDay;
    }
    const QDateTime entered = QDateTime::fromMSecsSinceEpoch(row.created);
    return !game.date.isValid() || game.date == entered.date() ? QTime(0, 0).secsTo(entered.time())
                                                               : wholeDay;
}

void eraseOwnedBy(Database& database, const QString& ownerId)
{
    database.run("DELETE FROM entry WHERE owner = ?", {ownerId});
    database.run("DELETE FROM lineage WHERE owner = ?", {ownerId});
    const QString ending = '/' + ownerId;
    database.run("DELETE FROM fact WHERE substr(key, ?) = ?", {-ending.size(), ending});
    database.run("DELETE FROM lineage WHERE owner = '' AND substr(part, ?) = ?", {-ending.size(), ending});
}

QList<StoredCampaign> campaignsWhere(Database& database, const QString& condition, const QVariant& value)
{
    QList<StoredCampaign> campaigns;
    database.each("SELECT id, revision, touched, name, text, started, deleted, origin FROM campaign WHERE " +
                      condition + " ORDER BY touched DESC, rowid DESC",
                  {value}, [&campaigns](const QSqlQuery& row) {
                      campaigns.append({.bookmark = {.id = row.value(0).toString(),
                                                     .revision = row.value(1).toLongLong(),
                                                     .spareId = newEntryId(),
                                                     .touchedAt = row.value(2).toLongLong()},
                                        .name = row.value(3).toString(),
                                        .text = row.value(4).toString(),
                                        .started = QDate::fromString(row.value(5).toString(), Qt::ISODate),
                                        .deleted = row.value(6).toBool(),
                                        .origin = row.value(7).toString()});
                  });
    return campaigns;
}

} // namespace

QStringView RecordText::played() const
{
    qsizetype end = 0;
    for (int line = 0; line < cursor && end < events.size(); ++line) {
        const qsizetype newline = events.indexOf('\n', end);
        end = newline < 0 ? events.size() : newline + 1;
    }
    return QStringView(events).first(end);
}

QString RecordText::movesHash() const
{
    return derivedEntryId(header + events);
}

void GameRow::takePlayOf(const GameRow& other)
{
    const GameSummary before = std::exchange(summary, other.summary);
    summary.id = before.id;
    summary.date = before.date;
    summary.time = before.time;
    summary.placeInDay = before.placeInDay;
    summary.secondsPlayed = before.secondsPlayed;
    summary.hintsUsed = before.hintsUsed;
    summary.campaignId = before.campaignId;
    summary.deleted = before.deleted;
    summary.state(before.stated);
    record = other.record;
}

QStringList firstColumn(Database& database, const QString& sql, const QVariantList& values)
{
    QStringList found;
    database.each(sql, values, [&found](const QSqlQuery& row) { found << row.value(0).toString(); });
    return found;
}

QString newEntryId()
{
    return idOfBits(QRandomGenerator::system()->generate64());
}

QString derivedEntryId(const QString& seed)
{
    return idOfBits(qFromBigEndian<quint64>(
        QCryptographicHash::hash(seed.toUtf8(), QCryptographicHash::Sha256).constData()));
}

qint64 newRevision()
{
    return static_cast<qint64>(QRandomGenerator::system()->generate64() >> 1U);
}

RecordText recordTextOf(const Record& record, std::size_t cursor)
{
    std::string lines;
    for (const Event& event : record.events) {
        lines += writeEvent(event);
        lines += '\n';
    }
    return {QString::fromStdString(writeHeader(Record{record.setup})), QString::fromStdString(lines),
            static_cast<int>(cursor)};
}

Game gameOf(const GameRow& row)
{
    auto parsed = parseRecord((row.record.header + row.record.events).toStdString());
    if (const auto* error = std::get_if<SyntaxError>(&parsed)) {
        const bool newer = error->fault == SyntaxFault::UnknownVersion;
        const QString message =
            newer ? QCoreApplication::translate(
                        "Journal", "Game %1 was played in a newer Skylog. Update Skylog to open it.")
                        .arg(row.summary.id)
                  : QCoreApplication::translate("Journal", "Game %1 cannot be read at line %2 of its record.")
                        .arg(row.summary.id, QString::number(error->line));
        throw JournalFailure(newer ? JournalFault::Newer : JournalFault::BadInput, message);
    }
    Record record = std::move(std::get<ParsedRecord>(parsed).record);
    record.id = row.summary.id.toStdString();
    record.date = row.summary.date.toString(Qt::ISODate).toStdString();
    Game game(std::move(record));
    game.seek(std::min(static_cast<std::size_t>(row.record.cursor), game.reach()));
    return game;
}

QString photoTypeOf(QByteArrayView bytes)
{
    if (bytes.startsWith("\xFF\xD8\xFF")) {
        return "image/jpeg";
    }
    if (bytes.startsWith("\x89PNG\r\n\x1A\n")) {
        return "image/png";
    }
    if (bytes.size() > 12 && bytes.startsWith("RIFF") && bytes.sliced(8).startsWith("WEBP")) {
        return "image/webp";
    }
    return {};
}

std::optional<GameRow> findGame(Database& database, const QString& id)
{
    std::optional<GameRow> found;
    // Nested, so that both statements see the same moment while another program writes.
    database.each("SELECT revision, created, touched, header, events, cursor, margins, tracks, origin, "
                  "played_ms % 1000 "
                  "FROM game LEFT JOIN record ON record.game = id WHERE id = ?",
                  {id}, [&](const QSqlQuery& row) {
                      found = GameRow{.summary = findSummary(database, id).value_or(GameSummary{}),
                                      .record = {row.value(3).toString(), row.value(4).toString(),
                                                 row.value(5).toInt(), row.value(6).toString(),
                                                 row.value(7).toString()},
                                      .revision = row.value(0).toLongLong(),
                                      .created = row.value(1).toLongLong(),
                                      .touched = row.value(2).toLongLong(),
                                      .origin = row.value(8).toString(),
                                      .oddMs = row.value(9).toInt()};
                  });
    return found;
}

void putGame(Database& database, const GameRow& row)
{
    const GameSummary& game = row.summary;
    const QDate sortDate =
        game.date.isValid() ? game.date : QDateTime::fromMSecsSinceEpoch(row.created).date();
    const auto seconds = game.time.isValid() ? std::optional(QTime(0, 0).secsTo(game.time)) : std::nullopt;
    const QVariant playedMs =
        game.secondsPlayed ? QVariant(*game.secondsPlayed * qint64{1000} + row.oddMs) : QVariant();
    QVariantList values{game.id, game.id, row.origin, kindKey(game.kind), game.deleted, game.campaignId};
    values += QVariantList{game.date.toString(Qt::ISODate), numberOrNull(seconds), game.placeInDay,
                           sortDate.toString(Qt::ISODate), sortTimeOf(row)};
    values += QVariantList{game.city, game.cityEn, game.cityPl, game.damaged, numberOrNull(game.threat)};
    values += QVariantList{game.scenario, game.team.join(' '), game.chapter, game.hintsUsed, playedMs};
    values += QVariantList{resultKey(game.result), statedKey(game.stated), resultKey(game.unstated)};
    values +=
        QVariantList{numberOrNull(game.rounds), numberOrNull(game.hitsLeft), numberOrNull(game.rowsLeft)};
    values += QVariantList{row.revision, row.created, row.touched};
    database.run("INSERT OR REPLACE INTO game (rowid, id, origin, kind, deleted, campaign, "
                 "date, time, place_in_day, sort_date, sort_time, "
                 "city, city_en, city_pl, damaged, threat, "
                 "scenario, team, chapter, hints, played_ms, "
                 "result, stated, unstated, "
                 "rounds, hits_left, rows_left, "
                 "revision, created, touched) VALUES ((SELECT rowid FROM game WHERE id = ?)" +
                     QString(", ?").repeated(values.size() - 1) + ')',
                 values);
    if (game.kind != GameKind::ResultOnly) {
        putRecord(database, row);
    }
    refreshSearch(database, game.id);
}

void refreshSearch(Database& database, const QString& gameId)
{
    const QVariant words = database.value(
        "SELECT date || ' ' || city_en || ' ' || city_pl || ' ' || scenario || ' ' || team || ' ' || "
        "coalesce((SELECT group_concat(title || ' ' || text, ' ') FROM entry WHERE owner = game.id), '') || "
        "' ' || "
        "coalesce((SELECT group_concat(caption, ' ') FROM photo WHERE photo.game = game.id AND NOT "
        "photo.deleted), '') "
        "FROM game WHERE id = ?",
        {gameId});
    database.run("UPDATE game SET search = ? WHERE id = ?", {foldForSearch(words.toString()), gameId});
}

void eraseGame(Database& database, const QString& id)
{
    for (const QString table : {"record", "review", "photo", "outside_identity"}) {
        database.run("DELETE FROM " + table + " WHERE game = ?", {id});
    }
    eraseOwnedBy(database, id);
    database.run("DELETE FROM game WHERE id = ?", {id});
}

void eraseCampaign(Database& database, const QString& id)
{
    eraseOwnedBy(database, id);
    database.run("DELETE FROM campaign WHERE id = ?", {id});
    // Two versions of a campaign share the battles from before they parted.
    database.run("UPDATE game SET campaign = coalesce((SELECT other.id FROM campaign other "
                 "WHERE instr(other.text, ' ' || game.id) ORDER BY other.deleted), '') "
                 "WHERE campaign <> '' AND campaign = ?",
                 {id});
}

void eraseLeftovers(Database& database)
{
    database.run("DELETE FROM photo_bytes WHERE photo NOT IN (SELECT origin FROM photo)");
}

std::optional<StoredCampaign> findCampaign(Database& database, const QString& id)
{
    const QList<StoredCampaign> found = campaignsWhere(database, "id = ?", id);
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<StoredCampaign> findCampaigns(Database& database, bool deleted)
{
    return campaignsWhere(database, "deleted = ?", deleted);
}

void putCampaign(Database& database, const StoredCampaign& campaign)
{
    database.run("INSERT OR REPLACE INTO campaign (id, name, text, started, deleted, revision, touched, "
                 "search, origin) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {campaign.bookmark.id, campaign.name, campaign.text, campaign.started.toString(Qt::ISODate),
                  campaign.deleted, campaign.bookmark.revision, campaign.bookmark.touchedAt,
                  foldForSearch(campaign.name), campaign.origin});
}

void putFact(Database& database, const QString& key, const std::optional<QString>& value)
{
    if (!value) {
        database.run("DELETE FROM fact WHERE key = ?", {key});
        return;
    }
    database.run("INSERT OR REPLACE INTO fact (key, value) VALUES (?, ?)", {key, *value});
}

} // namespace skylog
