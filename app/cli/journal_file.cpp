#include "app/cli/journal_file.h"

#include "core/journal/people.h"

#include <QDir>

namespace skylog {
namespace {

QString faultCode(JournalFault fault)
{
    switch (fault) {
    case JournalFault::DiskFull: return "disk-full";
    case JournalFault::ReadOnly: return "read-only";
    case JournalFault::Busy: return "busy";
    case JournalFault::Damaged: return "damaged";
    case JournalFault::Newer: return "newer";
    case JournalFault::NotAJournal: return "not-a-journal";
    case JournalFault::NotFound: return "not-found";
    case JournalFault::BadInput: return "bad-input";
    case JournalFault::Other: break;
    }
    return "failed";
}

JournalError withWayOut(JournalError damage, const QString& path)
{
    damage.message += ' ' + QCoreApplication::translate(
                                "JournalFile", "Open it in Skylog's window to set it aside and go on.");
    if (const auto backup = newestGoodBackup(path)) {
        damage.message += ' ' + QCoreApplication::translate("JournalFile", "The newest good backup is “%1”.")
                                    .arg(QDir::toNativeSeparators(backup->path));
    }
    return damage;
}

QString wayToRestore(const Backup& backup)
{
    return QCoreApplication::translate(
               "JournalFile", "To bring your games back, import the backup “%1”, or open Skylog's window.")
        .arg(QDir::toNativeSeparators(backup.path));
}

} // namespace

std::unique_ptr<Journal> openJournal(const Invocation& invocation, JournalUse use)
{
    const bool named = invocation.has("journal");
    const QString path = named ? invocation.journal() : People().current().journalPath;
    if (use != JournalUse::Write && !Journal::existsAt(path)) {
        QString missing = QCoreApplication::translate("JournalFile", "There is no journal at “%1” yet.")
                              .arg(QDir::toNativeSeparators(path));
        const auto backup = newestGoodBackup(path);
        if (backup) {
            missing += ' ' + wayToRestore(*backup);
        }
        if (use == JournalUse::Copy) {
            report(invocation, {JournalFault::NotFound, missing});
            return nullptr;
        }
        if (named || backup) {
            printNote(missing);
        }
        return Journal::inMemory();
    }
    const bool toldOfBackup = offeredBackup(path).has_value();
    auto opened = Journal::open(path);
    if (!opened) {
        report(invocation, opened.error());
        return nullptr;
    }
    const MaybeError trouble = (*opened)->savingError();
    if (trouble && trouble->fault == JournalFault::Damaged) {
        report(invocation, withWayOut(*trouble, (*opened)->path()));
        return nullptr;
    }
    // A journal that can only be read is fine here. One that cannot even be read would look empty.
    if (trouble && use != JournalUse::Write && (*opened)->countGames() == 0) {
        report(invocation, *trouble);
        return nullptr;
    }
    if (const auto backup = (*opened)->offeredBackup(); backup && !toldOfBackup) {
        printNote(QCoreApplication::translate("JournalFile",
                                              "The journal's file was missing or had been written over.") +
                  ' ' + wayToRestore(*backup));
    }
    return std::move(*opened);
}

MaybeError checkCampaignId(const Invocation& invocation, const Journal& journal)
{
    const QString id = invocation.value("campaign").toLower();
    if (!invocation.has("campaign") || journal.campaign(id)) {
        return std::nullopt;
    }
    return JournalError{
        JournalFault::NotFound,
        QCoreApplication::translate(
            "JournalFile", "The journal has no campaign “%1”. “skylog-cli list --campaigns” shows the ids.")
            .arg(id)};
}

ExitCode report(const Invocation& invocation, const JournalError& error)
{
    return invocation.fail(error.message, ExitCode::BadInput, faultCode(error.fault));
}

} // namespace skylog
