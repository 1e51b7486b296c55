#pragma once

#include "core/journal/journal_error.h"

#include <QList>

namespace skylog {

struct Person {
    QString name; ///< Empty until the first journal's owner gives one.
    QString journalPath;

    bool operator==(const Person&) const = default;
};

/// The people who share a computer, each with a journal in one folder.
class People {
public:
    /// The user's data folder, which the window and the command line share.
    static QString defaultFolder();
    /// What `SKYLOG_DATA_FOLDER` names in its place, for the settings too. Usually empty.
    static QString chosenFolder();
    explicit People(QString folder = defaultFolder());

    /// Never empty: the first journal is always listed, even before its file exists.
    QList<Person> all() const;
    /// The one chosen last.
    Person current() const;
    MaybeError choose(const Person& person) const;
    /// Refuses an empty name, or one that is taken.
    Expected<Person> add(const QString& name) const;
    MaybeError rename(const Person& person, const QString& name) const;

private:
    QString folder_;
};

} // namespace skylog
