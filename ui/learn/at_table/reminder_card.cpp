#include "ui/learn/at_table/reminder_card.h"

#include "core/play/play.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/learn/teaching_text.h"

namespace skylog {

ReminderCard::ReminderCard(Player& player, Navigator& navigator, Play& play, QWidget* parent)
    : Card(parent),
      player_(&player),
      navigator_(&navigator),
      play_(&play),
      studies_(player.journal()),
      texts_(new QVBoxLayout)
{
    setOutline(Colour::Accent);
    QPushButton* why = newButton(ButtonLook::Link);
    QPushButton* off = newButton(ButtonLook::Link);
    off->setObjectName("remindersOff");
    auto* links = new QHBoxLayout;
    links->addWidget(why);
    links->addStretch();
    links->addWidget(off);
    body()->addLayout(texts_);
    body()->addLayout(links);

    connect(why, &QPushButton::clicked, this, [this] { navigator_->explain(shown_.front()->rule); });
    connect(off, &QPushButton::clicked, this, [] { preferences().set(Switch::Reminders, false); });
    connect(&play, &Play::played, this, &ReminderCard::remind);
    const auto dismiss = [this] {
        if (!shown_.empty()) {
            shown_.clear();
            showTexts();
        }
    };
    connect(&play, &Play::positionChanged, this, dismiss);
    connect(&preferences(), &Settings::changed, this, [dismiss] {
        if (!preferences().isOn(Switch::Reminders)) {
            dismiss();
        }
    });
    retranslate(this, [=, this] {
        setCaption(tr("Easy to get wrong"));
        why->setText(tr("Why?"));
        off->setText(tr("No reminders"));
        showTexts();
    });
}

void ReminderCard::remind(std::size_t firstEvent)
{
    // More at once would go unread; one that is left out comes at its next occasion.
    constexpr std::size_t mostAtOnce = 2;
    if (!preferences().isOn(Switch::Reminders)) {
        return;
    }
    const Game& game = play_->game();
    for (std::size_t index = firstEvent; index < game.cursor(); ++index) {
        for (const teach::Reminder* reminder : teach::remindersAfter(game, index)) {
            if (shown_.size() < mostAtOnce && !studies_.hasSeen(*reminder)) {
                studies_.noteSeen(*reminder);
                shown_.push_back(reminder);
            }
        }
    }
    if (!shown_.empty()) {
        showTexts();
    }
}

void ReminderCard::showTexts()
{
    clearLayout(texts_);
    for (const teach::Reminder* reminder : shown_) {
        texts_->addWidget(new Label(inLanguage(reminder->title), Type::Strong, Colour::Accent));
        texts_->addWidget(new Label(inLanguage(reminder->text)));
    }
    setHidden(shown_.empty());
}

} // namespace skylog
