#include "core/journal/store/rows.h"

#include "core/journal/store/database.h"
#include "core/record/game.h"
#include "core/record/record_text.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QRandomGenerator>
#include <QtEndian>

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

QVariant numberOrNull(const std::optional<int>& number, qint64 factor = 1)
{
    return number ? QVariant(*number * factor) : QVariant();
}

void putRecord(Database& database, const GameRow& row)
{
    database.run("INSERT OR REPLACE INTO record (game, header, events, cursor) VALUES (?, ?, ?, ?)",
                 {row.summary.id, row.record.header, row.record.events, row.record.cursor});
}

QList<StoredCampaign> campaignsWhere(Database& database, const QString& condition, const QVariant& value)
{
    QList<StoredCampaign> campaigns;
    database.each("SELECT id, revision, touched, name, text, started, deleted FROM campaign WHERE " +
                      condition + " ORDER BY touched DESC, rowid DESC",
                  {value}, [&campaigns](const QSqlQuery& row) {
                      campaigns.append({.bookmark = {.id = row.value(0).toString(),
                                                     .revision = row.value(1).toLongLong(),
                                                     .spareId = newEntryId(),
                                                     .touchedAt = row.value(2).toLongLong()},
                                        .name = row.value(3).toString(),
                                        .text = row.value(4).toString(),
                                        .started = QDate::fromString(row.value(5).toString(), Qt::ISODate),
                                        .deleted = row.value(6).toBool()});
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
    database.each("SELECT revision, created, touched, header, events, cursor "
                  "FROM game LEFT JOIN record ON record.game = id WHERE id = ?",
                  {id}, [&](const QSqlQuery& row) {
                      found = GameRow{
                          .summary = findSummary(database, id).value_or(GameSummary{}),
                          .record = {row.value(3).toString(), row.value(4).toString(), row.value(5).toInt()},
                          .revision = row.value(0).toLongLong(),
                          .created = row.value(1).toLongLong(),
                          .touched = row.value(2).toLongLong()};
                  });
    return found;
}

void putGame(Database& database, const GameRow& row)
{
    const GameSummary& game = row.summary;
    const QDate sortDate =
        game.date.isValid() ? game.date : QDateTime::fromMSecsSinceEpoch(row.created).date();
    database.run(
        "INSERT OR REPLACE INTO game (rowid, id, date, sort_date, city, city_en, city_pl, damaged, threat, "
        "scenario, team, chapter, result, rounds, played_ms, hints, campaign, has_record, deleted, "
        "revision, created, touched) VALUES ((SELECT rowid FROM game WHERE id = ?), "
        "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {game.id,
         game.id,
         game.date.toString(Qt::ISODate),
         sortDate.toString(Qt::ISODate),
         game.city,
         game.cityEn,
         game.cityPl,
         game.damaged,
         numberOrNull(game.threat),
         game.scenario,
         game.team.join(' '),
         game.chapter,
         resultKey(game.result),
         numberOrNull(game.rounds),
         numberOrNull(game.secondsPlayed, 1000),
         game.hintsUsed,
         game.campaignId,
         game.hasRecord,
         game.deleted,
         row.revision,
         row.created,
         row.touched});
    if (game.hasRecord) {
        putRecord(database, row);
    }
    refreshSearch(database, game.id);
}

void putMoves(Database& database, const GameRow& row, qint64 playedMs, QDate today)
{
    const GameSummary& game = row.summary;
    const QString day = today.toString(Qt::ISODate);
    database.run(
        "UPDATE game SET date = ?, sort_date = ? WHERE id = ? AND date = '' AND result = 'in-progress'",
        {day, day, game.id});
    // A game that is being played is not a deleted one, whatever another window did meanwhile.
    database.run("UPDATE game SET city = ?, city_en = ?, city_pl = ?, damaged = ?, threat = ?, scenario = ?, "
                 "team = ?, chapter = ?, result = ?, rounds = ?, played_ms = coalesce(played_ms, 0) + ?, "
                 "revision = ?, touched = ?, deleted = 0 WHERE id = ?",
                 {game.city, game.cityEn, game.cityPl, game.damaged, numberOrNull(game.threat), game.scenario,
                  game.team.join(' '), game.chapter, resultKey(game.result), numberOrNull(game.rounds),
                  playedMs, row.revision, row.touched, game.id});
    putRecord(database, row);
    refreshSearch(database, game.id);
}

void refreshSearch(Database& database, const QString& gameId)
{
    const QVariant words = database.value(
        "SELECT date || ' ' || city_en || ' ' || city_pl || ' ' || scenario || ' ' || team || ' ' || "
        "coalesce((SELECT group_concat(text, ' ') FROM note WHERE note.game = game.id), '') || ' ' || "
        "coalesce((SELECT group_concat(caption, ' ') FROM photo WHERE photo.game = game.id AND NOT "
        "photo.deleted), '') "
        "FROM game WHERE id = ?",
        {gameId});
    database.run("UPDATE game SET search = ? WHERE id = ?", {foldForSearch(words.toString()), gameId});
}

QList<Note> findNotes(Database& database, const QString& gameId)
{
    QList<Note> notes;
    database.each(
        "SELECT round, text FROM note WHERE game = ? ORDER BY round", {gameId},
        [&notes](const QSqlQuery& row) { notes.append({row.value(0).toInt(), row.value(1).toString()}); });
    return notes;
}

void putNote(Database& database, const QString& gameId, const Note& note)
{
    if (note.text.isEmpty()) {
        database.run("DELETE FROM note WHERE game = ? AND round = ?", {gameId, note.round});
    } else {
        database.run("INSERT OR REPLACE INTO note (game, round, text) VALUES (?, ?, ?)",
                     {gameId, note.round, note.text});
    }
}

QList<PhotoRow> findPhotos(Database& database, const QString& gameId)
{
    QList<PhotoRow> photos;
    database.each(
        "SELECT id, round, mime_type, caption, deleted FROM photo WHERE game = ? ORDER BY round, rowid",
        {gameId}, [&](const QSqlQuery& row) {
            photos.append({{row.value(0).toString(), row.value(1).toInt(), row.value(2).toString(),
                            row.value(3).toString()},
                           gameId,
                           row.value(4).toBool()});
        });
    return photos;
}

void putPhoto(Database& database, const PhotoRow& row, const QByteArray& bytes)
{
    database.run(
        "INSERT OR REPLACE INTO photo (id, game, round, mime_type, caption, deleted) VALUES (?, ?, ?, ?, ?, "
        "?)",
        {row.photo.id, row.gameId, row.photo.round, row.photo.mimeType, row.photo.caption, row.deleted});
    database.run("INSERT OR REPLACE INTO photo_bytes (photo, bytes) VALUES (?, ?)", {row.photo.id, bytes});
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
    database.run(
        "INSERT OR REPLACE INTO campaign (id, name, text, started, deleted, revision, touched, search) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        {campaign.bookmark.id, campaign.name, campaign.text, campaign.started.toString(Qt::ISODate),
         campaign.deleted, campaign.bookmark.revision, campaign.bookmark.touchedAt,
         foldForSearch(campaign.name)});
}

void putFact(Database& database, const QString& key, const QString& value)
{
    database.run("INSERT OR REPLACE INTO fact (key, value) VALUES (?, ?)", {key, value});
}

} // namespace skylog
