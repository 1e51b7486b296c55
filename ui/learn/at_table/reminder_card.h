#pragma once

#include "core/player/study_log.h"
#include "ui/common/widgets.h"

namespace skylog {

class Play;
class Navigator;
class Player;

/// Points out each of the common mistakes, the first time that it could happen in a real game.
/// It never holds play up, and goes away with the next move.
class ReminderCard : public Card {
    Q_OBJECT

public:
    ReminderCard(Player& player, Navigator& navigator, Play& play, QWidget* parent = nullptr);

    /// What it shows now.
    const std::vector<const teach::Reminder*>& reminders() const { return shown_; }

private:
    void remind(std::size_t firstEvent);
    void showTexts();

    Player* player_;
    Navigator* navigator_;
    Play* play_;
    StudyLog studies_;
    std::vector<const teach::Reminder*> shown_;
    QVBoxLayout* texts_;
};

} // namespace skylog
