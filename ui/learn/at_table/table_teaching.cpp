#include "ui/learn/at_table/table_teaching.h"

#include "ui/common/session.h"
#include "ui/learn/at_table/guide_card.h"
#include "ui/learn/at_table/reminder_card.h"
#include "ui/learn/reference/why.h"
#include "ui/table/game_controller.h"
#include "ui/table/play_surface.h"

namespace skylog {

void addTeaching(Session& session, PlaySurface& surface)
{
    GameController& controller = surface.controller();
    surface.addPanel(new ReminderCard(session, controller));
    auto* guide = new GuideCard(session, surface);
    explainSymbolsOnClick(session, surface);
    QObject::connect(&controller, &GameController::refused, guide,
                     [&session](const Event& /*event*/, const Refusal& refusal) {
                         StudyLog{session.journal()}.noteRefusal(refusal.cause.rule);
                     });
}

} // namespace skylog
