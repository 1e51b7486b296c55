#include "core/journal/merge/lineage.h"

#include "core/journal/store/database.h"
#include "core/journal/store/rows.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QtEndian>

#include <algorithm>
#include <iterator>

namespace skylog {
namespace {

constexpr qsizetype editBytes = sizeof(quint64);

void addLineage(Database& database, const QString& owner, const QString& part, const Lineage& lineage,
                const QString& value)
{
    // Most values are never edited, and need no row.
    if (!lineage.isEmpty() && lineage != Lineage::of(value)) {
        database.run("INSERT INTO lineage (owner, part, edits, value_hash) VALUES (?, ?, ?, ?)",
                     {owner, part, lineage.bytes(), derivedEntryId(value)});
    }
}

} // namespace

Lineage Lineage::of(const QString& value)
{
    if (value.isEmpty()) {
        return {};
    }
    return fromBytes(QCryptographicHash::hash(value.toUtf8(), QCryptographicHash::Sha256).first(editBytes));
}

Lineage Lineage::fromBytes(const QByteArray& bytes)
{
    Lineage read;
    for (qsizetype at = 0; at + editBytes <= bytes.size(); at += editBytes) {
        read.edits_.push_back(qFromBigEndian<quint64>(bytes.constData() + at));
    }
    std::ranges::sort(read.edits_);
    return read;
}

QByteArray Lineage::bytes() const
{
    QByteArray written(std::ssize(edits_) * editBytes, 0);
    qToBigEndian<quint64>(edits_.data(), std::ssize(edits_), written.data());
    return written;
}

Lineage Lineage::withNewEdit() const
{
    Lineage edit;
    edit.edits_.push_back(QRandomGenerator::system()->generate64());
    return unitedWith(edit);
}

Lineage Lineage::unitedWith(const Lineage& other) const
{
    Lineage both;
    std::ranges::set_union(edits_, other.edits_, std::back_inserter(both.edits_));
    return both;
}

bool Lineage::supersedes(const Lineage& other) const
{
    return edits_.size() > other.edits_.size() && std::ranges::includes(edits_, other.edits_);
}

Lineages lineagesOf(const Parts& parts)
{
    Lineages lineages;
    for (const auto& [part, value] : parts.asKeyValueRange()) {
        if (!value.isEmpty()) {
            lineages.insert(part, Lineage::of(value));
        }
    }
    return lineages;
}

Lineages united(Lineages ours, const Lineages& theirs)
{
    for (const auto& [part, lineage] : theirs.asKeyValueRange()) {
        ours.insert(part, lineage.unitedWith(ours.value(part)));
    }
    return ours;
}

QStringList changedParts(const Parts& before, const Parts& after)
{
    Parts all = before;
    all.insert(after);
    QStringList changed = all.keys();
    changed.removeIf([&](const QString& part) { return before.value(part) == after.value(part); });
    return changed;
}

void recordEdits(Lineages& lineages, const Parts& before, const Parts& after)
{
    for (const QString& part : changedParts(before, after)) {
        lineages.insert(part, lineages.value(part).withNewEdit());
    }
}

Lineages findLineages(Database& database, const QString& owner, const Parts& parts)
{
    Lineages lineages = lineagesOf(parts);
    database.each("SELECT part, edits, value_hash FROM lineage WHERE owner = ?", {owner},
                  [&](const QSqlQuery& row) {
                      const QString part = row.value(0).toString();
                      const Lineage stored = Lineage::fromBytes(row.value(1).toByteArray());
                      if (!stored.isEmpty() && row.value(2).toString() == derivedEntryId(parts.value(part))) {
                          lineages.insert(part, stored);
                      }
                  });
    return lineages;
}

Lineage findLineage(Database& database, const QString& owner, const QString& part, const QString& value)
{
    const Lineage stored = Lineage::fromBytes(
        database
            .value("SELECT edits FROM lineage WHERE owner = ? AND part = ? AND value_hash = ?",
                   {owner, part, derivedEntryId(value)})
            .toByteArray());
    return stored.isEmpty() ? Lineage::of(value) : stored;
}

void putLineages(Database& database, const QString& owner, const Lineages& lineages, const Parts& parts)
{
    database.run("DELETE FROM lineage WHERE owner = ?", {owner});
    for (const auto& [part, lineage] : lineages.asKeyValueRange()) {
        addLineage(database, owner, part, lineage, parts.value(part));
    }
}

void putLineage(Database& database, const QString& owner, const QString& part, const Lineage& lineage,
                const QString& value)
{
    database.run("DELETE FROM lineage WHERE owner = ? AND part = ?", {owner, part});
    addLineage(database, owner, part, lineage, value);
}

} // namespace skylog
