#pragma once

#include <QList>
#include <QStringList>

#include <cstdint>
#include <memory>

namespace skylog {

class Database;

/// The statements that lead to each version, from version 1 on. A released step is never edited.
using Schema = QList<QStringList>;
const Schema& currentSchema();

/// 0 for a file with nothing in it yet. Throws if it is no journal, or a newer one than `schema` describes.
int checkedVersion(Database& database, const Schema& schema);
/// Runs the steps that are missing, all or none.
void migrate(Database& database, const Schema& schema);
/// Reads the whole file, and throws if it is damaged.
void checkIntegrity(Database& database);

/// A connection that only reads, and works on a full or read-only disk.
std::unique_ptr<Database> openForReading(const QString& path);

enum class CopyScope : std::uint8_t { Everything, WithoutPhotoBytes, PhotoBytes };
enum class OnDamage : std::uint8_t { Throw, TakeWhatReads };

/// Rows of `from` replace those with the same key. The caller holds the transaction.
void copyRows(Database& from, Database& to, CopyScope scope, OnDamage onDamage);
/// An empty journal in memory.
std::unique_ptr<Database> blankJournal(const Schema& schema);
/// A copy in memory, brought up to date. `from` is not changed.
std::unique_ptr<Database> copyToMemory(Database& from, const Schema& schema, CopyScope scope,
                                       OnDamage onDamage);

} // namespace skylog
