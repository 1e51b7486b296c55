#include "ui/coach/attach.h"

#include "core/coach/words/coach_words.h"
#include "core/play/gates/tutor.h"
#include "core/play/play.h"
#include "ui/coach/hint_card.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/setup/new_game_view.h"
#include "ui/table/surface/play_surface.h"

#include <QAction>
#include <QCoreApplication>

namespace skylog {
namespace {

class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)
};

} // namespace

void attachCoach(PlaySurface& surface, QWidget& page)
{
    Play* play = &surface.play();
    auto* hint = new HintCard(surface);
    Tutor* tutor = &play->addGate<Tutor>();
    surface.addPanel(hint);
    hint->hide();
    auto* action = new QAction(&page);
    action->setShortcut(Qt::Key_H);
    action->setAutoRepeat(false);
    page.addAction(action);
    auto* button = newButton();
    button->setObjectName("hintButton");
    surface.addButton(button);

    const auto ask = [play, hint] {
        play->dropHeldStep();
        hint->step();
    };
    const auto followSettings = [tutor] {
        const double loss = preferences().tutorThreshold() / 100.0;
        tutor->setThreshold(preferences().isOn(Switch::Tutor) ? std::optional{loss} : std::nullopt);
    };
    const auto enable = [play, action, button] {
        action->setEnabled(play->hasGame() && !play->moment().state.isOver());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(&preferences(), &Settings::changed, tutor, followSettings);
    QObject::connect(hint, &HintCard::openedOrClosed, play,
                     [play, hint] { play->setHintOpen(!hint->isHidden()); });
    QObject::connect(action, &QAction::triggered, hint, ask);
    QObject::connect(button, &QPushButton::clicked, hint, ask);
    QObject::connect(tutor, &Tutor::hintRequested, hint, ask);
    QObject::connect(play, &Play::hintRequested, action, &QAction::trigger);
    QObject::connect(hint, &HintCard::helped, play, &Play::noteHint);
    QObject::connect(play, &Play::positionChanged, button, enable);
    enable();
    followSettings();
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
