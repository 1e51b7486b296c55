#include "ui/coach/attach.h"

#include "core/coach/rating/even_game.h"
#include "core/coach/words/coach_words.h"
#include "core/play/gates/tutor.h"
#include "core/play/play.h"
#include "core/player/player.h"
#include "core/player/reviews.h"
#include "core/wording/text.h"
#include "ui/coach/hint_card.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/setup/new_game_view.h"
#include "ui/table/surface/play_surface.h"

#include <QAction>
#include <QCoreApplication>
#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace skylog {
namespace {

class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)
};

struct Prospects {
    double yours = 0;
    double coachs = 0;
    int threat = 0;
    ThreatChances byThreat{};
};

std::optional<Prospects> prospectsOf(const Setup& setup, Rating rating)
{
    Coach coach{setup, rating};
    const State start = coach.rules().start();
    if (!coach.isCalibrated()) {
        return std::nullopt;
    }
    return Prospects{coach.yourChance(start).value_or(0), coach.chance(start).value_or(0), setup.threat(),
                     chancesByThreat(setup, rating)};
}

QString remarkOn(const Prospects& prospects)
{
    using wording::chanceText;
    const int even = evenThreat(prospects.byThreat);
    return wording::paragraph(
        {CoachText::tr("Your chance of winning this battle is %1, and the coach's own is %2.")
             .arg(chanceText(prospects.yours), chanceText(prospects.coachs)),
         even == prospects.threat
             ? CoachText::tr("This threat level gives you the most even game.")
             : wording::filled(CoachText::tr("Threat %1 would give you the most even game, at %2."), even,
                               chanceText(prospects.byThreat[indexOf(even)]))});
}

} // namespace

void attachCoach(Player& player, PlaySurface& surface, QWidget& page)
{
    Reviews* reviews = &player.reviews();
    reviews->keepUp();
    Play* play = &surface.play();
    auto* hint = new HintCard(surface, *reviews);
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
    const auto followSettings = [tutor, reviews] {
        tutor->setRating(reviews->rating());
        const double loss = preferences().tutorThreshold() / 100.0;
        tutor->setThreshold(preferences().isOn(Switch::Tutor) ? std::optional{loss} : std::nullopt);
    };
    const auto enable = [play, action, button] {
        action->setEnabled(play->hasGame() && !play->moment().state.isOver());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(&preferences(), &Settings::changed, tutor, followSettings);
    QObject::connect(reviews, &Reviews::changed, tutor, followSettings);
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

void attachCoach(Player& player, NewGameView& view)
{
    Reviews* reviews = &player.reviews();
    reviews->keepUp();
    auto* rating = new QFutureWatcher<std::optional<Prospects>>(&view);
    QObject::connect(rating, &QFutureWatcherBase::resultReadyAt, &view, [rating, &view] {
        view.setRemark(rating->result() ? remarkOn(*rating->result()) : QString{});
    });
    const auto rate = [rating, reviews, &view] {
        rating->setFuture(QtConcurrent::run(prospectsOf, view.setup(), reviews->rating()));
    };
    QObject::connect(&view, &NewGameView::setupChanged, rating, rate);
    QObject::connect(reviews, &Reviews::changed, rating, rate);
    retranslate(&view, rate);
}

} // namespace skylog
