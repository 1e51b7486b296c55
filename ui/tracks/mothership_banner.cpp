#include "ui/tracks/mothership_banner.h"

#include "core/player/track_play.h"
#include "core/wording/names.h"
#include "core/wording/track_words.h"
#include "ui/board/picture/symbols.h"
#include "ui/common/folding_row.h"
#include "ui/tracks/key_button.h"

#include <QPainter>

namespace skylog {

/// The action as it is printed beside its row.
class MothershipBanner::ActionSign : public QWidget {
public:
    ActionSign()
    {
        theme::follow(this, [this] { setFixedSize(theme::scaled(104), theme::scaled(52)); });
    }

    void present(RowAction action)
    {
        action_ = action;
        setVisible(action.kind != ActionKind::None);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintRowAction(painter, rect(), action_,
                       coloursOf(theme::isDark() ? BoardLook::Dark : BoardLook::Light));
    }

private:
    RowAction action_;
};

MothershipBanner::MothershipBanner(TrackPlay& play, QWidget* parent)
    : Card(parent),
      play_(play),
      sign_(new ActionSign),
      next_(new KeyButton(QStringLiteral("nextRound"), ButtonLook::Primary))
{
    action_->setObjectName(QStringLiteral("nextAction"));
    change_->setObjectName(QStringLiteral("lastChange"));
    setFarType(action_, 28, true);
    setFarType(change_, 17);
    setFarType(next_, 22, true);
    next_->setKey(track_keys::nextRound);
    next_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(lead_);
    words->addWidget(action_);
    auto* ahead = new QHBoxLayout;
    ahead->addWidget(sign_);
    ahead->addLayout(words, 1);
    auto* done = new QHBoxLayout;
    done->addWidget(change_, 1);
    done->addWidget(next_);
    auto* row = new FoldingRow(1000);
    row->parts()->addLayout(ahead, 10);
    row->parts()->addLayout(done, 10);
    body()->addWidget(row);
    theme::follow(this, [this, ahead, done] {
        ahead->setSpacing(theme::scaled(14));
        done->setSpacing(theme::scaled(14));
        next_->setMinimumHeight(theme::scaled(56));
    });
    connect(next_, &QPushButton::clicked, &play, &TrackPlay::nextRound);
}

void MothershipBanner::present()
{
    const bool over = play_.isOver();
    const Tracks& tracks = play_.tracks();
    const RowAction action = over ? RowAction{} : play_.rules().board().skyRow(tracks.mothership + 1).action;
    const bool isBad = over ? play_.ending() != TracksEnding::Won : action.kind == ActionKind::Skull;
    sign_->present(action);
    lead_->setText(over ? wording::nameOf(Phase::Over) : tr("The mothership's next action"));
    action_->setText(over ? wording::endingText(play_.ending()) : wording::nameOf(action));
    const Colour usualInk = over ? Colour::Research : Colour::Text;
    theme::setInk(action_, isBad ? Colour::Damage : usualInk);
    const auto before = play_.previous();
    change_->setText(before ? wording::changeLine(play_.rules(), *before, tracks) : QString{});
    next_->setText(tr("Next round"));
    next_->setVisible(!over);
}

} // namespace skylog
