#include "ui/shell/saving_banner.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"

#include <QDir>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace skylog {
namespace {

QString dayAndTime(const QDateTime& moment)
{
    return QLocale().toString(moment.toLocalTime(), "d MMM yyyy, HH:mm");
}

} // namespace

SavingBanner::SavingBanner(Player& player, Navigator& navigator, MaybeError refusal, QWidget* parent)
    : NoticeBar(parent), player_(player), navigator_(navigator), refusal_(std::move(refusal))
{
    connect(&player.journal(), &Journal::savingErrorChanged, this, &SavingBanner::refresh);
    connect(&player.journal(), &Journal::rescued, this, [this] {
        if (!player_.journal().offeredBackup()) {
            navigator_.announce(
                tr("The journal's file was deleted or replaced. All its games are saved again."));
        }
        refresh();
    });
    retranslate(this, [this] { refresh(); });
}

void SavingBanner::refresh()
{
    if (refusal_) {
        say(refusal_->message + ' ' + tr("You can play, but nothing will be saved."), NoticeTone::Warning);
        return;
    }
    const auto trouble = player_.journal().savingError();
    if (!trouble) {
        offerBackup();
        return;
    }
    say(trouble->message, NoticeTone::Warning);
    if (trouble->fault == JournalFault::Damaged) {
        offer(tr("Recover…"), [this] {
            refresh();
            offerRecovery();
        });
    } else {
        offer(tr("Try again"), [this] {
            player_.journal().retrySaving();
            refresh();
        });
    }
}

void SavingBanner::offerBackup()
{
    const auto backup = player_.journal().offeredBackup();
    if (!backup) {
        hide();
        return;
    }
    say(tr("The journal's file was missing or had been written over. Any games that it lacks are in a backup "
           "from %1.")
            .arg(dayAndTime(backup->made)),
        NoticeTone::Warning);
    offer(tr("Restore…"), [this] {
        refresh();
        askAboutBackup();
    });
}

void SavingBanner::askAboutBackup()
{
    auto* box = new QMessageBox(QMessageBox::Question, "Skylog", tr("Bring your games back from the backup?"),
                                QMessageBox::Cancel, this);
    box->setInformativeText(tr("They join the games that are in the journal now. Nothing is replaced."));
    auto* restore = box->addButton(tr("Restore the backup"), QMessageBox::AcceptRole);
    box->setDefaultButton(restore);
    connect(restore, &QPushButton::clicked, this, [this] {
        if (const auto trouble = player_.journal().restoreOfferedBackup()) {
            tell(this, trouble->message);
        }
        refresh();
    });
    connect(box->addButton(tr("Go on without it"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this] {
                player_.journal().declineOfferedBackup();
                refresh();
            });
    openOnce(box);
}

void SavingBanner::offerRecovery()
{
    const auto backup = newestGoodBackup(player_.journal().path());
    const auto headline = backup ? tr("The newest good backup is from %1.").arg(dayAndTime(backup->made))
                                 : tr("There is no good backup.");
    confirm(
        this, headline,
        tr("Skylog sets the damaged file aside, unchanged. The new journal also gets whatever can still be "
           "read from it, and all that you have played since."),
        backup ? tr("Restore the backup") : tr("Start a new journal"), [this, backup] {
            const auto setAside = player_.journal().recover(backup);
            if (setAside && setAside->isEmpty()) {
                navigator_.announce(
                    tr("Another window has already recovered the journal. Your games are saved."));
            } else if (setAside) {
                navigator_.announce(tr("The journal is saved again. The damaged file is now %1.")
                                        .arg(QDir::toNativeSeparators(*setAside)));
            } else {
                tell(this, setAside.error().message);
            }
        });
}

} // namespace skylog
