#pragma once

#include "core/journal/journal_error.h"
#include "core/language/language.h"
#include "ui/reports/prose.h"

#include <QCoreApplication>
#include <QStringList>

namespace skylog {

class Journal;

/// What an entry is about: a game or one of its rounds, or a campaign or one of its chapters.
struct Subject {
    QString ownerId{};
    int part = 0; ///< 0 for the whole.
};

struct Version {
    QString title{};
    Prose prose{};

    bool isBlank() const { return title.isEmpty() && prose.isEmpty(); }
};

/// The player's entry on one subject, in its two languages. An entry of no language, such as an imported
/// note, counts as written in the language that the app speaks.
class Manuscript {
    Q_DECLARE_TR_FUNCTIONS(Manuscript)

public:
    Manuscript(Journal& journal, Subject subject);

    const Subject& subject() const { return subject_; }
    /// "The battle for Havana", or the campaign's name.
    QString ownerName() const;
    /// "The whole game", "Round 1" and so on, by part.
    QStringList partNames() const;

    Version version(Language language) const;
    /// The app's language, unless only the other version is written.
    Language firstLanguage() const;
    /// Text with no formatting is stored plain, so that a spreadsheet shows it as it was typed.
    MaybeError store(Language language, const Version& version);

    /// Its paragraphs. A round has none.
    QStringList chronicle() const;
    bool hidesChronicle() const;
    void hideChronicle(bool hidden);

private:
    Journal* journal_;
    Subject subject_;
    Language unlabelled_ = currentLanguage();
};

} // namespace skylog
