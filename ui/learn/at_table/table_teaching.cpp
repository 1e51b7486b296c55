#include "ui/learn/at_table/table_teaching.h"

#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/learn/at_table/guide_card.h"
#include "ui/learn/at_table/reminder_card.h"
#include "ui/learn/reference/why.h"
#include "ui/table/game_controller.h"
#include "ui/table/play_surface.h"

namespace skylog {

void addTeaching(Player& player, Navigator& navigator, PlaySurface& surface)
{
    GameController& controller = surface.controller();
    surface.addPanel(new ReminderCard(player, navigator, controller));
    auto* guide = new GuideCard(player, surface);
    explainSymbolsOnClick(navigator, surface);
    QObject::connect(&controller, &GameController::refused, guide,
                     [&player](const Event& /*event*/, const Refusal& refusal) {
                         StudyLog{player.journal()}.noteRefusal(refusal.cause.rule);
                     });
}

} // namespace skylog
