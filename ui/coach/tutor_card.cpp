#include "ui/coach/tutor_card.h"

#include "core/coach/words/coach_words.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/table/game_controller.h"
#include "ui/table/play_surface.h"

#include <QKeyEvent>

#include <algorithm>

namespace skylog {
namespace {

/// The costliest of the events that are logged together.
Decision worstPartOf(Coach& coach, State state, const Events& move)
{
    Decision worst;
    for (const Event& event : move) {
        const Advice advice = coach.advise(state, event);
        const RatedMove* played = advice.find(event);
        if (played == nullptr) {
            break;
        }
        if (const Decision part{.played = *played, .best = advice.moves.front()};
            part.loss() > worst.loss()) {
            worst = part;
        }
        coach.rules().applyLegal(state, event);
    }
    return worst;
}

bool isChance(const Event& event)
{
    return std::holds_alternative<Roll>(event) || std::holds_alternative<Token>(event);
}

} // namespace

TutorCard::TutorCard(PlaySurface& surface, Settings& settings)
    : surface_(surface),
      controller_(&surface.controller()),
      settings_(settings),
      message_(new Label),
      thinkAgain_(newButton(ButtonLook::Primary)),
      hint_(newButton()),
      playAnyway_(newButton())
{
    setObjectName("tutor");
    thinkAgain_->setObjectName("thinkAgain");
    hint_->setObjectName("tutorHint");
    playAnyway_->setObjectName("playAnyway");
    setOutline(Colour::Warning);
    setFocusPolicy(Qt::StrongFocus);
    body()->addWidget(message_);
    body()->addWidget(thinkAgain_);
    body()->addWidget(hint_);
    body()->addWidget(playAnyway_);

    connect(thinkAgain_, &QPushButton::clicked, controller_, &GameController::dropHeldMove);
    connect(hint_, &QPushButton::clicked, this, [this] {
        controller_->dropHeldMove();
        emit hintRequested();
    });
    connect(playAnyway_, &QPushButton::clicked, this, [this] {
        fallSilent();
        controller_->resumeHeldMove();
    });
    connect(controller_, &GameController::holdChanged, this, [this](bool held) {
        if (!held) {
            fallSilent();
        }
    });
    controller_->addGate(this);
    retranslate(this, [this] { setTexts(); });
}

TutorCard::~TutorCard()
{
    if (controller_ != nullptr) {
        controller_->removeGate(this);
    }
}

bool TutorCard::holds(const Game& game, const Events& move)
{
    if (!settings_.isOn(Switch::Tutor) || std::ranges::any_of(move, isChance)) {
        return false;
    }
    const double threshold = settings_.tutorThreshold() / 100.0;
    thinker_.start([this, threshold, move, setup = game.rules().setup(),
                    state = game.state()](const Progress&) {
        Coach coach{setup};
        return [this, threshold, slip = worstPartOf(coach, state, move), calibrated = coach.isCalibrated()] {
            if (slip.loss() > threshold) {
                speakUp(slip, calibrated);
            } else {
                controller_->resumeHeldMove();
            }
        };
    });
    return true;
}

void TutorCard::keyPressEvent(QKeyEvent* event)
{
    // Other keys stop here: typed ahead, they were meant for a position that has not come.
    if (event->key() == Qt::Key_P) {
        playAnyway_->click();
    } else if (event->key() == Qt::Key_Escape) {
        thinkAgain_->click();
    }
}

void TutorCard::speakUp(const Decision& slip, bool calibrated)
{
    measuredSlip_ = calibrated ? std::optional{slip} : std::nullopt;
    setTexts();
    show();
    emit openedOrClosed();
    setFocus();
    emit helped();
}

void TutorCard::fallSilent()
{
    thinker_.cancel();
    if (!isHidden()) {
        surface_.setFocus();
        hide();
        emit openedOrClosed();
    }
}

void TutorCard::setTexts()
{
    setCaption(tr("Tutor"));
    message_->setText(measuredSlip_ ? tr("This move would lower your chance of winning from %1 to %2.")
                                          .arg(wording::chanceText(measuredSlip_->best.win),
                                               wording::chanceText(measuredSlip_->played.win))
                                    : tr("The coach sees a much better move."));
    setAccessibleName(message_->text());
    thinkAgain_->setText(tr("Think again (Esc)"));
    hint_->setText(tr("Hint (H)"));
    playAnyway_->setText(tr("Play anyway (P)"));
}

} // namespace skylog
