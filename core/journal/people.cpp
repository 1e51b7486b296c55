#include "core/journal/people.h"

#include "core/journal/journal_limits.h"
#include "core/journal/store/database.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <set>

namespace skylog {
namespace {

// Files are numbered, and names kept apart in people.ini, so that any name will do on any file system.

QString journalFileName(int number)
{
    return number == 1 ? "journal.sqlite" : QString("journal-%1.sqlite").arg(number);
}

QString peopleFile(const QString& folder)
{
    return QDir(folder).filePath("people.ini");
}

QString nameKey(const QString& journalPath)
{
    return "names/" + QFileInfo(journalPath).fileName();
}

MaybeError storeSetting(const QString& folder, const QString& key, const QString& value)
{
    QSettings settings(peopleFile(folder), QSettings::IniFormat);
    settings.setValue(key, value);
    settings.sync();
    return settings.status() == QSettings::AccessError
               ? MaybeError(fileError(JournalFault::ReadOnly, settings.fileName()))
               : std::nullopt;
}

} // namespace

QString People::chosenFolder()
{
    return qEnvironmentVariable("SKYLOG_DATA_FOLDER");
}

QString People::defaultFolder()
{
    if (!chosenFolder().isEmpty()) {
        return chosenFolder();
    }
    // Not AppDataLocation, which differs with the program's name.
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).filePath("skylog");
}

People::People(QString folder) : folder_(std::move(folder)) {}

QList<Person> People::all() const
{
    static const QRegularExpression numbered(R"(^(?:names/)?journal-([1-9]\d{0,5})\.sqlite$)");
    const QSettings settings(peopleFile(folder_), QSettings::IniFormat);
    std::set<int> numbers{1};
    for (const QString& name : QDir(folder_).entryList(QDir::Files) + settings.allKeys()) {
        if (const auto match = numbered.match(name); match.hasMatch()) {
            numbers.insert(match.captured(1).toInt());
        }
    }
    QList<Person> people;
    for (const int number : numbers) {
        const QString path = QDir(folder_).filePath(journalFileName(number));
        const QString unnamed = number == 1 ? QString() : QFileInfo(path).baseName();
        people.append({settings.value(nameKey(path), unnamed).toString(), path});
    }
    return people;
}

Person People::current() const
{
    const QString chosen = QSettings(peopleFile(folder_), QSettings::IniFormat).value("current").toString();
    const QList<Person> people = all();
    for (const Person& person : people) {
        if (QFileInfo(person.journalPath).fileName() == chosen) {
            return person;
        }
    }
    return people.first();
}

MaybeError People::choose(const Person& person) const
{
    return storeSetting(folder_, "current", QFileInfo(person.journalPath).fileName());
}

Expected<Person> People::add(const QString& name) const
{
    const int last = std::max(1, QFileInfo(all().last().journalPath).baseName().section('-', 1).toInt());
    Person person{name.simplified(), QDir(folder_).filePath(journalFileName(last + 1))};
    if (const MaybeError trouble = rename(person, name)) {
        return *trouble;
    }
    return person;
}

MaybeError People::rename(const Person& person, const QString& name) const
{
    const QString tidy = name.simplified();
    if (tidy.isEmpty() || tidy.size() > maxNameLength) {
        return JournalError{
            JournalFault::BadInput,
            QCoreApplication::translate("Journal", "A name must have from 1 to %1 characters.")
                .arg(maxNameLength)};
    }
    for (const Person& other : all()) {
        if (other.journalPath != person.journalPath && other.name.compare(tidy, Qt::CaseInsensitive) == 0) {
            return JournalError{
                JournalFault::BadInput,
                QCoreApplication::translate("Journal", "There is already a journal named “%1”.").arg(tidy)};
        }
    }
    return storeSetting(folder_, nameKey(person.journalPath), tidy);
}

} // namespace skylog
