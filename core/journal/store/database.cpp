#include "core/journal/store/database.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUrl>

#include <atomic>

namespace skylog {
namespace {

constexpr std::size_t maxPreparedStatements = 100;

/// From sqlite3.h, which Qt's driver hides.
enum class SqliteCode : std::uint8_t {
    Permission = 3,
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26,
};

JournalFault faultOf(const QSqlError& error)
{
    // An extended code holds the primary one in its low byte.
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toUInt() & 0xFFU)) {
    case SqliteCode::Busy:
    case SqliteCode::Locked: return JournalFault::Busy;
    case SqliteCode::Permission:
    case SqliteCode::ReadOnly:
    case SqliteCode::CannotOpen: return JournalFault::ReadOnly;
    case SqliteCode::InputOutput:
    case SqliteCode::Full: return JournalFault::DiskFull;
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase: return JournalFault::Damaged;
    }
    return JournalFault::Other;
}

/// Always a URI, so that no file name can be taken for an option or for ":memory:".
QString uriOf(const QString& path, Database::Access access)
{
    if (access == Database::Access::Memory) {
        return ":memory:";
    }
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QString uri = (absolute.startsWith('/') ? "file://" : "file:///") +
                  QString::fromLatin1(QUrl::toPercentEncoding(absolute, "/:"));
    if (access == Database::Access::ReadWrite) {
        return uri;
    }
    if (access == Database::Access::Frozen) {
        return uri + "?mode=ro&immutable=1";
    }
    return uri + (access == Database::Access::ReadOnlyIndex ? "?mode=ro&readonly_shm=1" : "?mode=ro");
}

QString sentenceFor(JournalFault fault)
{
    switch (fault) {
    case JournalFault::DiskFull:
        return QCoreApplication::translate("Journal",
                                           "“%1” cannot be written: the disk is full, or no longer answers.");
    case JournalFault::ReadOnly:
        return QCoreApplication::translate(
            "Journal", "“%1” cannot be written: the file or its folder is read-only, or out of reach.");
    case JournalFault::Busy: return QCoreApplication::translate("Journal", "Another program is using “%1”.");
    case JournalFault::Damaged:
        return QCoreApplication::translate("Journal", "“%1” is damaged. Skylog will not write to it.");
    case JournalFault::Newer:
        return QCoreApplication::translate(
            "Journal",
            "“%1” was written by a newer Skylog, and has been left as it is. Update Skylog to open it.");
    case JournalFault::NotAJournal:
        return QCoreApplication::translate("Journal",
                                           "“%1” is not a Skylog journal, and has been left as it is.");
    case JournalFault::NotFound: return QCoreApplication::translate("Journal", "“%1” was not found.");
    case JournalFault::BadInput:
    case JournalFault::Other: break;
    }
    return QCoreApplication::translate("Journal", "“%1” cannot be used.");
}

} // namespace

JournalError fileError(JournalFault fault, const QString& path, const QString& detail)
{
    const QString sentence = sentenceFor(fault).arg(QDir::toNativeSeparators(path));
    return {fault, detail.isEmpty() ? sentence : sentence + " (" + detail + ')'};
}

bool refusesJournal(const JournalError& error)
{
    return error.fault == JournalFault::Newer || error.fault == JournalFault::NotAJournal;
}

MaybeError attempt(const std::function<void()>& work)
{
    try {
        work();
    } catch (const JournalFailure& failure) {
        return failure.error();
    }
    return std::nullopt;
}

Database::Database(QString path, Access access) : path_(std::move(path))
{
    static std::atomic<int> opened = 0;
    connection_ = "skylog-" + QString::number(++opened);
    MaybeError trouble;
    {
        QSqlDatabase sql = QSqlDatabase::addDatabase("QSQLITE", connection_);
        sql.setConnectOptions("QSQLITE_OPEN_URI");
        sql.setDatabaseName(uriOf(path_, access));
        if (!sql.isValid()) {
            trouble = fileError(JournalFault::Other, path_, sql.lastError().text());
        } else if (!sql.open()) {
            trouble = fileError(JournalFault::ReadOnly, path_);
        }
    }
    if (trouble) {
        QSqlDatabase::removeDatabase(connection_);
        throw JournalFailure(*trouble);
    }
}

Database::~Database()
{
    prepared_.clear();
    QSqlDatabase::removeDatabase(connection_);
}

void Database::waitForOthers(std::chrono::milliseconds patience)
{
    run("PRAGMA busy_timeout = " + QString::number(patience.count()));
}

int Database::run(const QString& sql, const QVariantList& values)
{
    return execute(sql, values, {});
}

void Database::each(const QString& sql, const QVariantList& values, const RowReader& read)
{
    execute(sql, values, read);
}

QVariant Database::value(const QString& sql, const QVariantList& values)
{
    QVariant first;
    execute(sql, values, [&first](const QSqlQuery& row) {
        if (row.at() == 0) {
            first = row.value(0);
        }
    });
    return first;
}

void Database::transact(const std::function<void()>& work)
{
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // After some faults SQLite has rolled back by itself, and refuses to do it again.
        attempt([this] { run("ROLLBACK"); });
        throw;
    }
}

int Database::execute(const QString& sql, const QVariantList& values, const RowReader& read)
{
    // A statement leaves the cache while it runs, so that `read` may run the same one.
    std::unique_ptr<QSqlQuery> query;
    if (auto cached = prepared_.extract(sql)) {
        query = std::move(cached.mapped());
    } else {
        query = std::make_unique<QSqlQuery>(QSqlDatabase::database(connection_, false));
        query->setForwardOnly(true);
        if (!query->prepare(sql)) {
            fail(query->lastError());
        }
    }
    for (int index = 0; index < values.size(); ++index) {
        const QVariant& bound = values[index];
        // Qt would store a null string as NULL.
        const bool blank =
            bound.typeId() == QMetaType::QString && !bound.isNull() && bound.toString().isEmpty();
        query->bindValue(index, blank ? QVariant(QString("")) : bound);
    }
    if (query->exec()) {
        while (read && query->next()) {
            read(*query);
        }
    }
    if (query->lastError().isValid()) {
        fail(query->lastError());
    }
    const int changed = query->numRowsAffected();
    query->finish();
    // SQLite carries out many pragmas as it prepares them.
    if (prepared_.size() < maxPreparedStatements && !sql.startsWith("PRAGMA")) {
        prepared_.emplace(sql, std::move(query));
    }
    return changed;
}

void Database::fail(const QSqlError& error) const
{
    const JournalFault fault = faultOf(error);
    throw JournalFailure(
        fileError(fault, path_, fault == JournalFault::Other ? error.databaseText() : QString()));
}

} // namespace skylog
