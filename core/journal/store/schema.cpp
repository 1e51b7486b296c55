#include "core/journal/store/schema.h"

#include "core/journal/store/database.h"
#include "core/journal/store/rows.h"
#include "core/journal/store/schema_upgrade.h"

#include <QFileInfo>

namespace skylog {
namespace {

constexpr int applicationId = 0x536B794C; // "SkyL"

void copyTable(Database& from, Database& to, const QString& table, const QString& direction)
{
    // In a file from elsewhere, a view of the same name could compute for ever.
    if (from.value("SELECT type FROM sqlite_master WHERE name = ? AND rootpage > 0", {table}) != "table") {
        throw JournalFailure(fileError(JournalFault::Damaged, from.path()));
    }
    const QStringList columns = firstColumn(to, "SELECT name FROM pragma_table_info(?)", {table});
    const QString insert = QString("INSERT OR REPLACE INTO %1 (%2) VALUES (%3)")
                               .arg(table, columns.join(','), QStringList(columns.size(), "?").join(','));
    const QString select =
        QString("SELECT %1 FROM %2 ORDER BY rowid %3").arg(columns.join(','), table, direction);
    QVariantList values(columns.size());
    from.each(select, {}, [&](const QSqlQuery& row) {
        for (int column = 0; column < values.size(); ++column) {
            values[column] = row.value(column);
        }
        to.run(insert, values);
    });
}

/// A damaged page stops a scan, so what lies beyond it is read from the other end.
void salvageTable(Database& from, Database& to, const QString& table)
{
    for (const char* direction : {"ASC", "DESC"}) {
        const MaybeError trouble = attempt([&] { copyTable(from, to, table, direction); });
        if (!trouble) {
            return;
        }
        if (trouble->fault == JournalFault::DiskFull && !to.path().isEmpty()) {
            throw JournalFailure(*trouble);
        }
    }
}

QStringList toVersion1()
{
    return {
        // What lists need is kept apart from the long texts, so that a search reads few pages.
        R"(CREATE TABLE game (
            id TEXT PRIMARY KEY, date TEXT NOT NULL, sort_date TEXT NOT NULL,
            city TEXT NOT NULL, city_en TEXT NOT NULL, city_pl TEXT NOT NULL, damaged INTEGER NOT NULL,
            threat INTEGER, scenario TEXT NOT NULL, team TEXT NOT NULL, chapter INTEGER NOT NULL,
            result TEXT NOT NULL, rounds INTEGER, played_ms INTEGER, hints INTEGER NOT NULL,
            campaign TEXT NOT NULL, has_record INTEGER NOT NULL, deleted INTEGER NOT NULL,
            revision INTEGER NOT NULL, created INTEGER NOT NULL, touched INTEGER NOT NULL,
            search TEXT NOT NULL DEFAULT ''))",
        "CREATE INDEX game_by_date ON game (deleted, sort_date, created)",
        "CREATE INDEX game_in_progress ON game (deleted, touched) WHERE result = 'in-progress'",
        "CREATE INDEX game_by_campaign ON game (campaign, deleted) WHERE campaign <> ''",
        R"(CREATE TABLE record (
            game TEXT PRIMARY KEY, header TEXT NOT NULL, events TEXT NOT NULL, cursor INTEGER NOT NULL))",
        R"(CREATE TABLE note (
            game TEXT NOT NULL, round INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (game, round)))",
        R"(CREATE TABLE photo (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, round INTEGER NOT NULL, mime_type TEXT NOT NULL,
            caption TEXT NOT NULL, deleted INTEGER NOT NULL))",
        "CREATE INDEX photo_by_game ON photo (game)",
        "CREATE TABLE photo_bytes (photo TEXT PRIMARY KEY, bytes BLOB NOT NULL)",
        R"(CREATE TABLE campaign (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, text TEXT NOT NULL, started TEXT NOT NULL,
            deleted INTEGER NOT NULL, revision INTEGER NOT NULL, touched INTEGER NOT NULL,
            search TEXT NOT NULL))",
        "CREATE TABLE fact (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    };
}

QStringList toVersion2()
{
    return {
        "ALTER TABLE game ADD kind TEXT NOT NULL DEFAULT 'result'",
        "UPDATE game SET kind = 'moves' WHERE has_record",
        "ALTER TABLE game DROP has_record",
        "ALTER TABLE game ADD stated TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE game ADD unstated TEXT NOT NULL DEFAULT 'unknown'",
        "ALTER TABLE game ADD hits_left INTEGER",
        "ALTER TABLE game ADD rows_left INTEGER",
        "ALTER TABLE game ADD time INTEGER",
        "ALTER TABLE game ADD place_in_day INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE game ADD sort_time INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE game ADD origin TEXT NOT NULL DEFAULT ''",
        "DROP INDEX game_by_date",
        "CREATE INDEX game_by_date ON game (deleted, sort_date, sort_time, created)",
        "CREATE INDEX game_by_origin ON game (origin) WHERE origin <> ''",
        "ALTER TABLE record ADD margins TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE record ADD tracks TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE record ADD moves_hash TEXT NOT NULL DEFAULT ''",
        R"(CREATE TABLE review (
            game TEXT PRIMARY KEY, moves_hash TEXT NOT NULL, coach_version INTEGER NOT NULL,
            payload TEXT NOT NULL))",
        R"(INSERT INTO review SELECT game, '', 1,
                coalesce(form.value, '') || char(10) || coalesce(slips.value, '')
            FROM record LEFT JOIN fact form ON form.key = 'review/' || game
                LEFT JOIN fact slips ON slips.key = 'slips/' || game
            WHERE coalesce(form.key, slips.key) NOT NULL)",
        "DELETE FROM fact WHERE key GLOB 'review/*' OR key GLOB 'slips/*'",
        R"(CREATE TABLE entry (
            owner TEXT NOT NULL, part INTEGER NOT NULL, language TEXT NOT NULL, title TEXT NOT NULL,
            text TEXT NOT NULL, markdown INTEGER NOT NULL, PRIMARY KEY (owner, part, language)))",
        "INSERT INTO entry SELECT game, round, '', '', text, 0 FROM note",
        "DROP TABLE note",
        "ALTER TABLE photo ADD quarter_turns INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE photo ADD position INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE photo ADD origin TEXT NOT NULL DEFAULT ''",
        R"(UPDATE photo SET origin = id, position = (SELECT count(*) FROM photo other
            WHERE other.game = photo.game AND (other.round, other.rowid) <= (photo.round, photo.rowid)))",
        "CREATE INDEX photo_by_origin ON photo (origin)",
        "ALTER TABLE campaign ADD origin TEXT NOT NULL DEFAULT ''",
        R"(CREATE TABLE outside_identity (
            game TEXT NOT NULL, identity TEXT NOT NULL, PRIMARY KEY (game, identity)))",
        "CREATE INDEX game_by_identity ON outside_identity (identity)",
        R"(CREATE TABLE lineage (
            owner TEXT NOT NULL, part TEXT NOT NULL, edits BLOB NOT NULL, value_hash TEXT NOT NULL,
            PRIMARY KEY (owner, part)))",
    };
}

} // namespace

const Schema& currentSchema()
{
    static const Schema schema{toVersion1(), toVersion2()};
    return schema;
}

int checkedVersion(Database& database, const Schema& schema)
{
    int application = 0;
    int version = 0;
    int tables = 0;
    // One statement, since another program may be creating the journal at this moment.
    database.each("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                  "FROM pragma_application_id, pragma_user_version",
                  {}, [&](const QSqlQuery& row) {
                      application = row.value(0).toInt();
                      version = row.value(1).toInt();
                      tables = row.value(2).toInt();
                  });
    if (application == 0 && version == 0 && tables == 0) {
        return 0;
    }
    if (application != applicationId || version < 1) {
        throw JournalFailure(fileError(JournalFault::NotAJournal, database.path()));
    }
    if (version > schema.size()) {
        throw JournalFailure(fileError(JournalFault::Newer, database.path()));
    }
    return version;
}

void migrate(Database& database, const Schema& schema)
{
    database.transact([&] {
        const int version = checkedVersion(database, schema);
        for (const QStringList& step : schema.mid(version)) {
            for (const QString& statement : step) {
                database.run(statement);
            }
        }
        if (version == 1 && schema.size() > 1) {
            completeVersion1Rows(database);
        }
        database.run("PRAGMA application_id = " + QString::number(applicationId));
        database.run("PRAGMA user_version = " + QString::number(schema.size()));
    });
}

void checkIntegrity(Database& database)
{
    if (database.value("PRAGMA integrity_check(1)") != "ok") {
        throw JournalFailure(fileError(JournalFault::Damaged, database.path()));
    }
}

std::unique_ptr<Database> openForReading(const QString& path)
{
    const auto opened = [&path](Database::Access access) {
        auto database = std::make_unique<Database>(path, access);
        database->run("PRAGMA trusted_schema = OFF");
        // Lets a file that was cut short be read as far as it goes.
        database->run("PRAGMA writable_schema = ON");
        database->run("SELECT 1 FROM sqlite_master");
        return database;
    };
    // With no log beside it, the file is whole by itself, and nobody has it open.
    if (QFileInfo::exists(path + "-wal")) {
        for (const auto access : {Database::Access::ReadOnly, Database::Access::ReadOnlyIndex}) {
            std::unique_ptr<Database> shared;
            if (!attempt([&] { shared = opened(access); })) {
                return shared;
            }
        }
    }
    return opened(Database::Access::Frozen);
}

void copyRows(Database& from, Database& to, CopyScope scope, OnDamage onDamage)
{
    for (const QString& table : firstColumn(to, "SELECT name FROM sqlite_master WHERE type = 'table'")) {
        if (scope != CopyScope::Everything && (table == "photo_bytes") != (scope == CopyScope::PhotoBytes)) {
            continue;
        }
        if (onDamage == OnDamage::Throw) {
            copyTable(from, to, table, "ASC");
        } else {
            salvageTable(from, to, table);
        }
    }
}

std::unique_ptr<Database> blankJournal(const Schema& schema)
{
    auto memory = std::make_unique<Database>(QString(), Database::Access::Memory);
    migrate(*memory, schema);
    return memory;
}

std::unique_ptr<Database> copyToMemory(Database& from, const Schema& schema, CopyScope scope,
                                       OnDamage onDamage)
{
    const int version = checkedVersion(from, schema);
    if (version == 0) {
        return blankJournal(schema);
    }
    auto memory = blankJournal(schema.first(version));
    memory->transact([&] { copyRows(from, *memory, scope, onDamage); });
    migrate(*memory, schema);
    return memory;
}

} // namespace skylog
