#include "ui/shell/trouble_banner.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"

#include <QDir>
#include <QLocale>

namespace skylog {

TroubleBanner::TroubleBanner(Player& player, Navigator& navigator, Trouble refusal, QWidget* parent)
    : NoticeBar(parent), player_(player), navigator_(navigator), refusal_(std::move(refusal))
{
    connect(&player.journal(), &Journal::troubleChanged, this, &TroubleBanner::refresh);
    retranslate(this, [this] { refresh(); });
}

void TroubleBanner::refresh()
{
    if (refusal_) {
        say(refusal_->message + ' ' + tr("You can play, but nothing will be saved."), Tone::Warning);
        return;
    }
    const auto trouble = player_.journal().trouble();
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
            player_.journal().retrySaving();
            refresh();
        });
    }
}

void TroubleBanner::offerRecovery()
{
    const auto backup = newestGoodBackup(player_.journal().path());
    const auto headline = backup
                              ? tr("The newest good backup is from %1.")
                                    .arg(QLocale().toString(backup->made.toLocalTime(), "d MMM yyyy, HH:mm"))
                              : tr("There is no good backup.");
    confirm(
        this, headline,
        tr("Skylog sets the damaged file aside, unchanged. The new journal also gets whatever can still be "
           "read from it, and all that you have played since."),
        backup ? tr("Restore the backup") : tr("Start a new journal"), [this, backup] {
            const auto setAside = player_.journal().recover(backup);
            if (setAside) {
                navigator_.announce(tr("The journal is saved again. The damaged file is now %1.")
                                        .arg(QDir::toNativeSeparators(*setAside)));
            } else {
                tell(this, setAside.error().message);
            }
        });
}

} // namespace skylog
