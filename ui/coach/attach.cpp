#include "ui/coach/attach.h"

#include "core/coach/words/coach_words.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/coach/hint_card.h"
#include "ui/coach/tutor_card.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/setup/new_game_view.h"
#include "ui/table/game_controller.h"
#include "ui/table/play_surface.h"

#include <QAction>
#include <QCoreApplication>

namespace skylog {
namespace {

class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)
};

} // namespace

void attachCoach(Player& player, PlaySurface& surface, QWidget& page)
{
    GameController* controller = &surface.controller();
    auto* hint = new HintCard(surface);
    auto* tutor = new TutorCard(surface, preferences());
    for (Card* card : std::initializer_list<Card*>{tutor, hint}) {
        surface.addPanel(card);
        card->hide();
    }
    auto* action = new QAction(&page);
    action->setShortcut(Qt::Key_H);
    action->setAutoRepeat(false);
    page.addAction(action);
    auto* button = newButton();
    button->setObjectName("hintButton");
    surface.addButton(button);

    const auto ask = [controller, hint] {
        if (controller->hasGame() && controller->holdsMove()) {
            controller->dropHeldMove();
        }
        hint->step();
    };
    const auto mark = [&player, controller] {
        if (!controller->gameId().isEmpty()) {
            player.journal().markHintsUsed(controller->gameId());
        }
    };
    const auto enable = [controller, action, button] {
        action->setEnabled(controller->hasGame() && !controller->shownState().isOver());
        button->setEnabled(action->isEnabled());
    };
    // The far view has no room for a card, so it gives way while the coach speaks.
    const auto makeRoom = [&surface, hint, tutor] {
        surface.setFarView(preferences().isOn(Switch::FarView) && hint->isHidden() && tutor->isHidden());
    };
    QObject::connect(hint, &HintCard::openedOrClosed, tutor, makeRoom);
    QObject::connect(tutor, &TutorCard::openedOrClosed, hint, makeRoom);
    QObject::connect(action, &QAction::triggered, hint, ask);
    QObject::connect(button, &QPushButton::clicked, hint, ask);
    QObject::connect(tutor, &TutorCard::hintRequested, hint, ask);
    QObject::connect(hint, &HintCard::helped, &player, mark);
    QObject::connect(tutor, &TutorCard::helped, &player, mark);
    QObject::connect(controller, &GameController::changed, button, enable);
    enable();
    retranslate(button, [action, button] {
        action->setText(CoachText::tr("Hint"));
        button->setText(CoachText::tr("Hint"));
    });
}

void attachCoach(NewGameView& view)
{
    auto* thinker = new Thinker;
    thinker->setParent(&view);
    const auto rate = [thinker, &view] {
        thinker->start([&view, setup = view.setup()](const Progress&) {
            Coach coach{setup};
            const std::optional<double> chance =
                coach.isCalibrated() ? coach.chance(coach.rules().start()) : std::nullopt;
            return [&view, chance] {
                view.setRemark(chance ? CoachText::tr("The coach's chance of winning this battle: %1")
                                            .arg(wording::chanceText(*chance))
                                      : QString{});
            };
        });
    };
    QObject::connect(&view, &NewGameView::setupChanged, thinker, rate);
    retranslate(&view, rate);
}

} // namespace skylog
