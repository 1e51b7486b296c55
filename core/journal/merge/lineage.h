#pragma once

#include <QMap>
#include <QString>

#include <vector>

namespace skylog {

class Database;

/// The edits that led to a value, as a set of numbers. Whoever has seen all of another value's edits, and
/// more, has replaced that value on purpose. No clock is asked, since two computers' clocks may disagree.
class Lineage {
public:
    Lineage() = default;
    /// Of a value whose edits are not known: one that follows from the value. That of an empty one is empty.
    static Lineage of(const QString& value);
    static Lineage fromBytes(const QByteArray& bytes);
    QByteArray bytes() const;

    /// Each edit is new, even if another computer has made the same one: it may take only its own back.
    Lineage withNewEdit() const;
    Lineage unitedWith(const Lineage& other) const;
    bool supersedes(const Lineage& other) const;
    bool isEmpty() const { return edits_.empty(); }

    bool operator==(const Lineage&) const = default;

private:
    std::vector<quint64> edits_; ///< Sorted.
};

/// What can be edited apart in a game or a campaign, by name, each spelt as a text. One that is missing is
/// empty.
using Parts = QMap<QString, QString>;
/// By the names of parts. None is empty.
using Lineages = QMap<QString, Lineage>;

Lineages lineagesOf(const Parts& parts);
Lineages united(Lineages ours, const Lineages& theirs);
/// The names of those that differ.
QStringList changedParts(const Parts& before, const Parts& after);
void recordEdits(Lineages& lineages, const Parts& before, const Parts& after);

// These throw `JournalFailure`. The facts' owner is the empty id.

/// A stored lineage counts only for the value that it was stored with: a part that a recovery has set back
/// must not pass for a later edit.
Lineages findLineages(Database& database, const QString& owner, const Parts& parts);
Lineage findLineage(Database& database, const QString& owner, const QString& part, const QString& value);
/// In place of all that the owner had.
void putLineages(Database& database, const QString& owner, const Lineages& lineages, const Parts& parts);
void putLineage(Database& database, const QString& owner, const QString& part, const Lineage& lineage,
                const QString& value);

} // namespace skylog
