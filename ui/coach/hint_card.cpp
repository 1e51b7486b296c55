#include "ui/coach/hint_card.h"

#include "core/coach/unlogged_dice.h"
#include "core/coach/words/coach_words.h"
#include "core/coach/words/reason_words.h"
#include "core/play/play.h"
#include "core/player/reviews.h"
#include "core/wording/labels.h"
#include "core/wording/names.h"
#include "ui/board/board_view.h"
#include "ui/board/picture/move_marker.h"
#include "ui/coach/move_view.h"
#include "ui/common/retranslate.h"
#include "ui/table/surface/play_surface.h"

#include <QComboBox>
#include <QGridLayout>
#include <QtConcurrentRun>

#include <algorithm>

namespace skylog {
namespace {

constexpr std::size_t hintedMoves = 3;

} // namespace

HintCard::HintCard(PlaySurface& surface, const Reviews& reviews)
    : surface_(surface),
      reviews_(reviews),
      content_(new QVBoxLayout),
      more_(newButton()),
      close_(newButton(ButtonLook::Link))
{
    setObjectName("hint");
    more_->setObjectName("hintMore");
    setOutline(Colour::Accent);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(more_);
    buttons->addStretch();
    buttons->addWidget(close_);
    body()->addLayout(content_);
    body()->addLayout(buttons);
    connect(more_, &QPushButton::clicked, this, &HintCard::step);
    connect(close_, &QPushButton::clicked, this, &HintCard::dismiss);
    connect(&surface.play(), &Play::positionChanged, this, &HintCard::dismiss);
    // Whoever holds a move back needs the room for their own card.
    connect(&surface.play(), &Play::momentChanged, this, [this] {
        if (surface_.play().holdsStep()) {
            dismiss();
        }
    });
    connect(&thinking_, &QFutureWatcherBase::resultReadyAt, this, &HintCard::showNudge);
    retranslate(this, [this] { rebuild(); });
}

void HintCard::step()
{
    const Play& play = surface_.play();
    if (!play.hasGame()) {
        return;
    }
    State state = play.moment().state;
    switch (step_) {
    case HintStep::Closed:
        namedDice_ = guessedHand(state, Pips{1});
        if (state.phase() == Phase::Dice && namedDice_ != state.hand) {
            moveTo(HintStep::AskingDice);
        } else {
            think(state);
        }
        break;
    case HintStep::AskingDice:
        if (fitsTheBox(namedDice_)) {
            state.hand = namedDice_;
            std::ranges::stable_sort(state.hand);
            think(state);
        }
        break;
    case HintStep::Thinking: break;
    case HintStep::Nudging: moveTo(answer_.best.empty() ? HintStep::Closed : HintStep::Showing); break;
    case HintStep::Showing: dismiss(); break;
    }
}

void HintCard::dismiss()
{
    thinking_.setFuture({});
    if (step_ != HintStep::Closed) {
        moveTo(HintStep::Closed);
    }
}

HintCard::Answer HintCard::answerTo(const Setup& setup, Rating rating, const State& state)
{
    Coach coach{setup, rating};
    const Advice advice = coach.advise(state);
    return {.rules = std::make_shared<const Rules>(coach.rules()),
            .state = state,
            .calibrated = coach.isCalibrated(),
            .silence = advice.silence,
            .nudge = advice.moves.empty() ? Nudge{} : nudgeFor(coach.rules(), state, advice),
            .best = advice.bestDistinct(hintedMoves)};
}

void HintCard::think(const State& state)
{
    moveTo(HintStep::Thinking);
    thinking_.setFuture(
        QtConcurrent::run(answerTo, surface_.play().rules().setup(), reviews_.rating(), state));
}

void HintCard::showNudge()
{
    answer_ = thinking_.result();
    moveTo(HintStep::Nudging);
    if (!answer_.best.empty()) {
        emit helped();
    }
}

void HintCard::moveTo(HintStep step)
{
    if (isAncestorOf(window()->focusWidget())) {
        surface_.setFocus();
    }
    std::vector<SuggestionMarker> markers;
    for (std::size_t rank = 0; step == HintStep::Showing && rank < answer_.best.size(); ++rank) {
        const auto own = markersOf(static_cast<int>(rank) + 1, answer_.state, answer_.best[rank].event);
        markers.insert(markers.end(), own.begin(), own.end());
    }
    if (step == HintStep::Showing || step_ == HintStep::Showing) {
        surface_.board().setSuggestions(std::move(markers));
    }
    step_ = step;
    rebuild();
    setVisible(step != HintStep::Closed);
    surface_.putFirst(this);
    emit openedOrClosed();
}

void HintCard::rebuild()
{
    clearLayout(content_);
    setCaption(tr("Hint"));
    close_->setText(tr("Close"));
    more_->setText(step_ == HintStep::AskingDice ? tr("Go on (H)") : tr("Show moves (H)"));
    more_->setEnabled(true);
    more_->setVisible(step_ == HintStep::AskingDice || (step_ == HintStep::Nudging && !answer_.best.empty()));
    switch (step_) {
    case HintStep::Closed: break;
    case HintStep::AskingDice: addDiceQuestion(); break;
    case HintStep::Thinking: addLine(tr("Thinking…"), Type::Body, Colour::Muted); break;
    case HintStep::Nudging:
        addLine(answer_.best.empty() ? wording::explain(answer_.silence)
                                     : wording::nudgeLines(answer_.nudge).join(QLatin1Char(' ')));
        break;
    case HintStep::Showing: addMovesToFit(); break;
    }
}

void HintCard::addDiceQuestion()
{
    addLine(tr("Which dice do you hold? There are three grey and two white at most."));
    auto* grid = new QGridLayout;
    content_->addLayout(grid);
    for (int index = 0; index < namedDice_.size(); ++index) {
        if (namedDice_[index].colour == DieColour::Copy) {
            continue;
        }
        auto* choice = new QComboBox;
        choice->setAccessibleName(tr("Die %1").arg(index + 1));
        for (const DieColour colour : {DieColour::Grey, DieColour::White}) {
            for (int pips = 1; pips <= maxPips; ++pips) {
                choice->addItem(wording::nameOf(Die{colour, Pips{pips}}));
            }
        }
        choice->setCurrentIndex(choice->findText(wording::nameOf(namedDice_[index])));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, index](int item) {
            *(namedDice_.begin() + index) = {item < maxPips ? DieColour::Grey : DieColour::White,
                                             Pips{(item % maxPips) + 1}};
            more_->setEnabled(fitsTheBox(namedDice_));
        });
        grid->addWidget(choice, index / 2, index % 2);
    }
}

void HintCard::addMovesToFit()
{
    const QSize room = surface_.roomForPanel();
    for (const Detail detail :
         {Detail::EveryLine, Detail::BestLine, Detail::BestReasons, Detail::MovesAlone}) {
        clearLayout(content_);
        addMoves(detail);
        // A layout leaves out a new widget until it is shown.
        for (int index = 0; index < content_->count(); ++index) {
            content_->itemAt(index)->widget()->show();
        }
        body()->invalidate();
        if (body()->totalHeightForWidth(room.width()) <= room.height()) {
            return;
        }
    }
}

void HintCard::addMoves(Detail detail)
{
    const std::vector<RatedMove>& best = answer_.best;
    const Rules& rules = *answer_.rules;
    QStringList coachs;
    for (std::size_t rank = 0; rank < best.size(); ++rank) {
        MoveText text{.number = QString::number(rank + 1),
                      .label = wording::fullLabelOf(rules, answer_.state, best[rank].event),
                      .chance = answer_.calibrated ? wording::chanceText(best[rank].yours) : QString{},
                      .best = rank == 0};
        if (detail <= (text.best ? Detail::BestLine : Detail::EveryLine)) {
            text.rest = wording::restOfLine(rules, answer_.state, best[rank]);
        }
        if (detail <= (text.best ? Detail::BestReasons : Detail::BestLine)) {
            text.reasons = wording::whyRanked(rules, answer_.state, best, rank);
        }
        content_->addWidget(newMoveView(text, Type::Caption));
        coachs.append(wording::chanceText(best[rank].win));
    }
    addLine(answer_.calibrated
                ? tr("These are your chances. The coach's own: %1.").arg(coachs.join(QStringLiteral(", ")))
                : wording::uncalibratedNote(),
            Type::Caption, Colour::Muted);
}

void HintCard::addLine(const QString& text, Type type, Colour ink)
{
    content_->addWidget(new Label(text, type, ink));
}

} // namespace skylog
