#pragma once

#include "core/journal/journal_error.h"

#include <QSqlQuery>
#include <QVariantList>

#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <unordered_map>

namespace skylog {

/// Thrown inside this library only; every public call turns it into a `JournalError`.
class JournalFailure : public std::exception {
public:
    explicit JournalFailure(JournalError error) : error_(std::move(error)) {}
    JournalFailure(JournalFault fault, QString message) : error_{fault, std::move(message)} {}
    const JournalError& error() const { return error_; }
    const char* what() const noexcept override { return "journal failure"; }

private:
    JournalError error_;
};

/// The usual sentence for a fault of the file at `path`.
JournalError fileError(JournalFault fault, const QString& path, const QString& detail = {});

/// True for a file that is never to be opened: a newer journal, or none at all.
bool refusesJournal(const JournalError& error);

/// Runs `work`, and gives what it throws.
MaybeError attempt(const std::function<void()>& work);

/// One SQLite connection. Every call throws `JournalFailure`.
class Database {
public:
    enum class Access : std::uint8_t {
        ReadWrite,
        ReadOnly,
        ReadOnlyIndex, ///< Does not even write the log's index, and so works on a full disk.
        Frozen,        ///< Reads the file alone, with no locks and without its log.
        Memory,
    };
    using RowReader = std::function<void(const QSqlQuery&)>;

    Database(QString path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& path() const { return path_; }
    void waitForOthers(std::chrono::milliseconds patience);

    /// Gives the number of rows changed.
    int run(const QString& sql, const QVariantList& values = {});
    void each(const QString& sql, const QVariantList& values, const RowReader& read);
    /// The first column of the first row; invalid if there is no row.
    QVariant value(const QString& sql, const QVariantList& values = {});
    /// All of `work`, or none of it.
    void transact(const std::function<void()>& work);

private:
    int execute(const QString& sql, const QVariantList& values, const RowReader& read);
    [[noreturn]] void fail(const QSqlError& error) const;

    QString path_;
    QString connection_;
    std::unordered_map<QString, std::unique_ptr<QSqlQuery>> prepared_;
};

} // namespace skylog
