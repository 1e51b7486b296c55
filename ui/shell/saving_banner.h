#pragma once

#include "core/journal/journal_error.h"
#include "ui/common/notice_bar.h"

namespace skylog {

class Navigator;
class Player;

/// Says why the journal is not being saved, and offers the way out.
class SavingBanner : public NoticeBar {
    Q_OBJECT

public:
    /// `refusal` is why the player's journal could not be opened at all.
    SavingBanner(Player& player, Navigator& navigator, MaybeError refusal, QWidget* parent = nullptr);

private:
    void refresh();
    void offerBackup();
    void askAboutBackup();
    void offerRecovery();

    Player& player_;
    Navigator& navigator_;
    MaybeError refusal_;
};

} // namespace skylog
