#include "tests/journal/scratch.h"

#include "core/journal/store/database.h"
#include "tests/support/paths.h"
#include "tests/support/play.h"

#include <QDir>
#include <QFile>

#include <stdexcept>

namespace skylog {
namespace {

template <typename Value>
Value valueOrThrow(Expected<Value> expected)
{
    if (!expected) {
        qWarning("%s", qUtf8Printable(expected.error().message));
        throw std::runtime_error(expected.error().message.toStdString());
    }
    return std::move(*expected);
}

} // namespace

std::unique_ptr<Journal> Scratch::open(const QString& name) const
{
    return valueOrThrow(Journal::open(path(name)));
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error("cannot write " + name.toStdString());
    }
    return file.fileName();
}

ImportCounts Scratch::import(Journal& journal, const QByteArray& bytes, const QString& name) const
{
    return importFiles(journal, {write(name, bytes)});
}

QString Scratch::refusalOf(const QByteArray& bytes, const QString& name) const
{
    const auto plan = planImport(*Journal::inMemory(), {write(name, bytes)});
    return plan ? "accepted"
                : QString(plan.error().message).remove(QDir::toNativeSeparators(path(name)) + ": ");
}

ImportCounts importFiles(Journal& journal, const QStringList& paths)
{
    const ImportPlan plan = valueOrThrow(planImport(journal, paths));
    if (valueOrThrow(applyImport(journal, plan)).counts != plan.counts) {
        throw std::runtime_error("the import added something else than it had said");
    }
    return plan.counts;
}

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + path.toStdString());
    }
    return file.readAll();
}

QString sampleFile(const QString& name)
{
    return sourcePath("tests/journal/files/" + name);
}

QString releaseOneJournal(const Scratch& scratch, const QString& name, const QStringList& statements)
{
    const QString path = scratch.write(name, bytesOf(sourcePath("tests/journal/released/archive-1.sqlite")));
    Database file(path, Database::Access::ReadWrite);
    for (const QString& statement : statements) {
        file.run(statement);
    }
    return path;
}

Record roswellAfter(std::size_t events)
{
    Record record = loadCase("won-roswell");
    record.events.resize(std::min(events, record.events.size()));
    return record;
}

Saved playNext(Journal& journal, OpenGame& open)
{
    static const Record whole = loadCase("won-roswell");
    if (open.game.play(whole.events.at(open.game.cursor()))) {
        throw std::runtime_error("the next event was refused");
    }
    return journal.saveGame(open.bookmark, open.game);
}

QByteArray photoOf(const QByteArray& content)
{
    return "\x89PNG\r\n\x1A\n" + content;
}

std::function<QDateTime()> clockAt(const QString& isoTime)
{
    return [time = QDateTime::fromString(isoTime, Qt::ISODate)] { return time; };
}

QStringList outline(const Journal& journal, const GameQuery& query)
{
    QStringList lines;
    for (const GameSummary& game : journal.games(query)) {
        lines << QStringList{game.date.isValid() ? game.date.toString(Qt::ISODate) : "?",
                             game.city.isEmpty() ? "?" : game.city + (game.damaged ? "*" : ""),
                             game.threat ? QString::number(*game.threat) : "?", resultKey(game.result)}
                     .join(' ');
    }
    return lines;
}

} // namespace skylog
