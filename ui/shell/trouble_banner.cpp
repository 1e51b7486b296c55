#include "ui/shell/trouble_banner.h"

#include "core/journal/journal.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/session.h"

#include <QDir>
#include <QLocale>

namespace skylog {

TroubleBanner::TroubleBanner(Session& session, Trouble refusal, QWidget* parent)
    : NoticeBar(parent), session_(session), refusal_(std::move(refusal))
{
    connect(&session.journal(), &Journal::troubleChanged, this, &TroubleBanner::refresh);
    retranslate(this, [this] { refresh(); });
}

void TroubleBanner::refresh()
{
    if (refusal_) {
        say(refusal_->message + ' ' + tr("You can play, but nothing will be saved."), Tone::Warning);
        return;
    }
    const auto trouble = session_.journal().trouble();
    if (!trouble) {
        hide();
        return;
    }
    say(trouble->message, Tone::Warning);
    if (trouble->fault == JournalFault::Damaged) {
        offer(tr("Recover…"), [this] {
            refresh();
            offerRecovery();
        });
    } else {
        offer(tr("Try again"), [this] {
            session_.journal().retrySaving();
            refresh();
        });
    }
}

void TroubleBanner::offerRecovery()
{
    const auto backup = newestGoodBackup(session_.journal().path());
    const auto headline = backup
                              ? tr("The newest good backup is from %1.")
                                    .arg(QLocale().toString(backup->made.toLocalTime(), "d MMM yyyy, HH:mm"))
                              : tr("There is no good backup.");
    confirm(
        this, headline,
        tr("Skylog sets the damaged file aside, unchanged. The new journal also gets whatever can still be "
           "read from it, and all that you have played since."),
        backup ? tr("Restore the backup") : tr("Start a new journal"), [this, backup] {
            const auto setAside = session_.journal().recover(backup);
            if (setAside) {
                session_.announce(tr("The journal is saved again. The damaged file is now %1.")
                                      .arg(QDir::toNativeSeparators(*setAside)));
            } else {
                tell(this, setAside.error().message);
            }
        });
}

} // namespace skylog
