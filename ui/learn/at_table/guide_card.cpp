#include "ui/learn/at_table/guide_card.h"

#include "core/player/player.h"
#include "core/wording/labels.h"
#include "ui/board/board_view.h"
#include "ui/board/move_marker.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/learn/teaching_text.h"
#include "ui/table/game_controller.h"
#include "ui/table/play_surface.h"

#include <QGridLayout>
#include <QKeyEvent>

#include <utility>

namespace skylog {

GuideCard::GuideCard(Player& player, PlaySurface& surface)
    : player_(&player),
      surface_(&surface),
      studies_(player.journal()),
      verdict_(new Label(Type::Strong)),
      text_(new TeachingLabel),
      choices_(new QGridLayout),
      stop_(newButton(ButtonLook::Link))
{
    verdict_->setObjectName("predictionVerdict");
    stop_->setObjectName("stopGuiding");
    body()->addWidget(verdict_);
    body()->addWidget(text_);
    body()->addLayout(choices_);
    body()->addWidget(stop_, 0, Qt::AlignRight);
    surface.addPanel(this);

    GameController& controller = surface.controller();
    controller.addGate(this);
    connect(&controller, &GameController::opened, this, &GuideCard::followGame);
    connect(&controller, &GameController::changed, this, &GuideCard::followPosition);
    connect(&controller, &GameController::holdChanged, this, [this](bool held) {
        if (!held && question_) {
            closeQuestion();
            showTexts();
        }
    });
    connect(&preferences(), &Settings::changed, this, &GuideCard::followSettings);
    connect(stop_, &QPushButton::clicked, this, [this] {
        studies_.setGuided(surface_->controller().gameId(), false);
        const bool asking = question_.has_value();
        followGame();
        followPosition();
        if (asking) {
            surface_->controller().resumeHeldMove();
        }
        surface_->setFocus();
    });
    followGame();
    followPosition();
    retranslate(this, [this] { showTexts(); });
}

void GuideCard::followGame()
{
    const GameController& controller = surface_->controller();
    guiding_ = controller.hasGame() && studies_.isGuided(controller.gameId());
    quiz_ = {};
    closeQuestion();
}

/// Far view hides the card, and a question there would hold the move with nothing to answer.
bool GuideCard::isQuizzing() const
{
    return guiding_ && !preferences().isOn(Switch::FarView);
}

void GuideCard::followSettings()
{
    if (question_ && !isQuizzing()) {
        closeQuestion();
        surface_->controller().resumeHeldMove();
    }
    if (holdingBack_) {
        surface_->setProposalsOn(false);
    }
    followPosition();
}

void GuideCard::followPosition()
{
    const GameController& controller = surface_->controller();
    answered_.reset();
    holdBackAnswers(isQuizzing() && quiz_.mayAsk(controller.rules(), controller.state()));
    if (guiding_ || !isHidden()) {
        showTexts();
    }
}

void GuideCard::holdBackAnswers(bool held)
{
    if (std::exchange(holdingBack_, held) != held) {
        surface_->setPreviewsHeldBack(held);
        surface_->setProposalsOn(!held && preferences().isOn(Switch::Proposals));
    }
}

bool GuideCard::holds(const Game& game, const Events& move)
{
    if (!isQuizzing() || move.size() != 1) {
        return false;
    }
    question_ = quiz_.questionFor(game.rules(), game.state(), move.front());
    if (question_) {
        askedAbout_ = move.front();
        surface_->board().setSuggestions(markersOf(1, game.state(), askedAbout_));
        showTexts();
        setFocus();
    }
    return question_.has_value();
}

void GuideCard::closeQuestion()
{
    if (question_) {
        question_.reset();
        surface_->board().setSuggestions({});
        surface_->setFocus();
    }
}

void GuideCard::answer(int given)
{
    GameController& controller = surface_->controller();
    const teach::Prediction asked = *question_;
    closeQuestion();
    quiz_.noteAnswer(controller.state(), asked, given == asked.answer);
    controller.resumeHeldMove();
    answered_ = {asked, given};
    showTexts();
}

void GuideCard::keyPressEvent(QKeyEvent* event)
{
    bool isDigit = false;
    const int digit = event->text().toInt(&isDigit);
    if (!question_ || event->key() == Qt::Key_Escape || event->key() == Qt::Key_F1) {
        Card::keyPressEvent(event);
    } else if (isDigit && !event->isAutoRepeat() && digit <= question_->highestChoice) {
        answer(digit);
    }
}

void GuideCard::showTexts()
{
    setVisible(guiding_);
    if (!guiding_) {
        return;
    }
    setCaption(question_ ? tr("Predict it") : tr("Your first game"));
    setOutline(question_ ? Colour::Accent : Colour::Card);
    stop_->setText(tr("Stop guiding"));
    verdict_->setVisible(answered_ && !question_);
    showChoices();
    if (question_) {
        const GameController& controller = surface_->controller();
        text_->say(wording::labelOf(controller.rules(), controller.state(), askedAbout_) + ". **" +
                   questionText(question_->topic) + "**");
        return;
    }
    text_->say(guidance());
    if (answered_) {
        const teach::Prediction& asked = answered_->prediction;
        const bool right = answered_->given == asked.answer;
        theme::setInk(verdict_, right ? Colour::Research : Colour::Warning);
        verdict_->setText(right ? tr("Right: %1.").arg(asked.answer)
                                : tr("It is %1, not %2.").arg(asked.answer).arg(answered_->given) + " " +
                                      explanation(asked.topic));
    }
}

void GuideCard::showChoices()
{
    constexpr int perRow = 4;
    clearLayout(choices_);
    for (int value = 0; question_ && value <= question_->highestChoice; ++value) {
        QPushButton* button = newButton();
        button->setText(QString::number(value));
        button->setMinimumWidth(theme::scaled(40));
        choices_->addWidget(button, value / perRow, value % perRow);
        connect(button, &QPushButton::clicked, this, [this, value] { answer(value); });
    }
}

QString GuideCard::guidance() const
{
    const State& state = surface_->controller().state();
    switch (state.phase()) {
    case Phase::Roll:
        return state.thisRound.placed
                   ? tr("That die was white, so roll the rest again, and enter what they show.")
                   : tr("Roll all five real dice, and enter what they show, **grey first**.");
    case Phase::Dice:
        return state.thisRound.placed
                   ? tr("Move the pieces as “On your table” says, then place the next die, there and here.")
                   : tr("Put a die in your base, then do the same here. Each round, try to gain **energy**, "
                        "do **research** and **dig**.");
    case Phase::Rooms:
        return tr("**Click each room** that you want to use, or type its space, and move the real markers as "
                  "you go. End the round last.");
    case Phase::Spawn:
        return tr("The columns tie, so you choose. Send ships where you will not need a high die.");
    case Phase::Over:
        return state.result == Result::Won
                   ? tr("**Your first win!** Next, try threat level 1, or the robots of another city.")
                   : tr("A loss teaches too. Take the lesson “Playing to win”, then try again on the city’s "
                        "**damaged** side.");
    case Phase::Choice: break;
    }
    return {};
}

QString GuideCard::questionText(teach::Topic topic)
{
    switch (topic) {
    case teach::Topic::Descent:
    case teach::Topic::GunDescent: return tr("How many rows do the ships in that column drop?");
    case teach::Topic::EnergyGained: return tr("How much energy will you have after this room?");
    case teach::Topic::ResearchSteps: return tr("How many spaces does research advance?");
    case teach::Topic::ShipsShot: return tr("How many ships are shot down?");
    case teach::Topic::DigCost: break;
    }
    return tr("How much energy does this dig cost?");
}

QString GuideCard::explanation(teach::Topic topic)
{
    switch (topic) {
    case teach::Topic::Descent: return tr("Ships drop by the die’s value, whatever the room.");
    case teach::Topic::GunDescent: return tr("A gun takes one row off the die’s value.");
    case teach::Topic::EnergyGained: return tr("Add the dice and the modifier, up to the end of the track.");
    case teach::Topic::ResearchSteps: return tr("The room’s value pays the costs of the next spaces.");
    case teach::Topic::ShipsShot:
        return tr("Fighters hit every ship on an explosion up to the room’s value.");
    case teach::Topic::DigCost: break;
    }
    return tr("The distance makes no difference.");
}

} // namespace skylog
