#include "ui/table/prompt_card.h"

#include "core/wording/errors.h"
#include "core/wording/log_lines.h"
#include "core/wording/names.h"
#include "ui/table/dice_tray.h"
#include "ui/table/game_controller.h"
#include "ui/table/pick_list.h"
#include "ui/table/prompt_text.h"
#include "ui/table/table_input.h"

#include <QEvent>

#include <algorithm>

namespace skylog {
namespace {

template <typename Widget>
Widget* named(Widget* widget, const char* name)
{
    widget->setObjectName(name);
    return widget;
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

void showButton(QPushButton* button, const QString& text, const QString& key)
{
    button->setText(QStringLiteral("%1 (%2)").arg(text, key));
    button->setHidden(text.isEmpty());
}

void zoomType(QWidget* widget, Type type, double zoom)
{
    QFont font = theme::font(type);
    font.setPointSizeF(font.pointSizeF() * zoom);
    widget->setFont(font);
}

bool canStopShort(const Event& event)
{
    const auto* use = std::get_if<Use>(&event);
    return use != nullptr && use->steps;
}

/// True while Enter does something else than end the round, or nothing.
bool endsByItsOwnKey(const MoveEntry& entry)
{
    const EnterAction action = entry.enterAction();
    return action == EnterAction::AcceptOrder ||
           (action == EnterAction::Nothing && entry.state().phase() == Phase::Rooms && !entry.isBegun());
}

} // namespace

PromptCard::PromptCard(TableInput& input, QWidget* parent)
    : Card(parent),
      input_(input),
      round_(named(new Label(Type::Caption, Colour::Muted), "round")),
      typed_(named(new Label(Type::Title, Colour::Accent), "typed")),
      question_(named(new Label(Type::Title), "question")),
      hand_(named(new DiceTray, "hand")),
      pad_(named(new DiceTray, "rollPad")),
      erase_(named(newButton(), "erase")),
      picks_(named(new PickList, "picks")),
      advice_(named(new Label(Type::Caption, Colour::Muted), "advice")),
      why_(named(newButton(ButtonLook::Link), "whyRefused")),
      note_(named(new Label(Type::Caption, Colour::Link), "standingNote")),
      enter_(named(newButton(ButtonLook::Primary), "enter")),
      back_(named(newButton(), "back")),
      resultButtons_(new QWidget)
{
    typed_->setWordWrap(false);
    auto* heading = new QHBoxLayout;
    heading->addWidget(question_, 1);
    heading->addWidget(typed_);
    auto* pad = new QHBoxLayout;
    pad->addWidget(pad_, 1);
    pad->addWidget(erase_);
    auto* advice = new QHBoxLayout;
    advice->addWidget(advice_, 1);
    advice->addWidget(why_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(enter_, 1);
    buttons->addWidget(back_);
    addKeyButton(buttons, "endRound", ButtonLook::Plain, keys::endRound);
    auto* commands = new QHBoxLayout;
    addKeyButton(commands, "skip", ButtonLook::Link, keys::skip);
    addKeyButton(commands, "scrap", ButtonLook::Link, keys::scrap);
    addKeyButton(commands, "stopShort", ButtonLook::Link, keys::otherWays);
    commands->addStretch();
    (new QVBoxLayout(resultButtons_))->setContentsMargins({});

    body()->addWidget(round_);
    body()->addLayout(heading);
    body()->addWidget(hand_);
    body()->addLayout(pad);
    body()->addWidget(picks_);
    body()->addLayout(advice);
    body()->addWidget(note_);
    body()->addLayout(buttons);
    body()->addLayout(commands);
    body()->addWidget(resultButtons_);
    body()->addStretch();
    enter_->installEventFilter(this);
    back_->installEventFilter(this);
    connectPickers();
}

void PromptCard::addKeyButton(QBoxLayout* row, const char* name, ButtonLook look, char key)
{
    QPushButton* button = named(newButton(look), name);
    row->addWidget(button);
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this,
            [this, key] { input_.press({Stroke::Kind::Character, key}); });
    commands_[key] = button;
}

void PromptCard::connectPickers()
{
    connect(hand_, &DiceTray::picked, &input_, &TableInput::pickDie);
    connect(pad_, &DiceTray::picked, &input_, &TableInput::pickDie);
    connect(picks_, &PickList::pointedAt, this, &PromptCard::pointedAt);
    connect(picks_, &PickList::picked, this, [this](const PickRow& row) {
        if (row.option) {
            input_.pickOption(*row.option);
        } else if (row.space) {
            input_.pick(*row.space);
        }
    });
    connect(enter_, &QPushButton::clicked, this, [this] { input_.press({Stroke::Kind::Enter}); });
    connect(back_, &QPushButton::clicked, this, [this] { input_.press({Stroke::Kind::Escape}); });
    connect(erase_, &QPushButton::clicked, this, [this] { input_.press({Stroke::Kind::Backspace}); });
    connect(&input_, &TableInput::resultAcknowledged, this, &PromptCard::pressResultButton);
    connect(why_, &QPushButton::clicked, this,
            [this] { emit whyRequested(input_.complaint().value_or(wording::Line{}).cause); });
}

/// The first click of a double click may have put another button under the pointer.
bool PromptCard::eventFilter(QObject* watched, QEvent* event)
{
    return event->type() == QEvent::MouseButtonDblClick || Card::eventFilter(watched, event);
}

void PromptCard::addResultButton(QWidget* button)
{
    resultButtons_->layout()->addWidget(button);
    button->installEventFilter(this);
}

void PromptCard::pressResultButton()
{
    for (QPushButton* button : resultButtons_->findChildren<QPushButton*>()) {
        if (button->isVisible() && lookOf(button) == ButtonLook::Primary) {
            button->click();
            return;
        }
    }
}

void PromptCard::restyle(const Viewing& viewing)
{
    const double zoom = viewing.farView ? 1.7 : 1;
    zoomType(round_, Type::Caption, zoom);
    zoomType(typed_, Type::Title, zoom);
    zoomType(question_, Type::Title, zoom);
    zoomType(picks_, Type::Body, viewing.farView ? 1.4 : 1);
    zoomType(advice_, Type::Caption, zoom);
    zoomType(note_, Type::Caption, zoom);
    hand_->setDieSize(qRound(theme::scaled(66) * zoom));
    pad_->setDieSize(theme::scaled(48));
}

void PromptCard::refresh(const Viewing& viewing)
{
    showHeading();
    showPickers(viewing);
    showAdvice();
    showButtons();
}

void PromptCard::showHeading()
{
    const GameController& controller = input_.controller();
    const MoveEntry& entry = input_.entry();
    round_->setText(wording::roundLine(entry.state()));
    const bool inRoll = entry.choice() == nullptr && entry.phrase().intent == Intent::Roll;
    typed_->setText(inRoll ? QString{} : QString::fromStdString(entry.typed()));
    if (!input_.isLive()) {
        question_->setText(controller.shownCount() > controller.game().cursor()
                               ? tr("A position that was undone")
                               : tr("An earlier position"));
    } else {
        question_->setText(PromptText::question(entry));
    }
    Colour outline = Colour::Card;
    if (controller.looksBack()) {
        outline = Colour::Warning;
    } else if (entry.state().isOver()) {
        outline = entry.state().result == Result::Won ? Colour::Research : Colour::Damage;
    }
    setOutline(outline);
    setAccessibleName(question_->text());
}

void PromptCard::showPickers(const Viewing& viewing)
{
    const MoveEntry& entry = input_.entry();
    const bool live = input_.isLive();
    hand_->setDice(diceInHand(entry));
    hand_->setAccessibleName(tr("Dice in hand"));
    pad_->setDice(live && !input_.controller().awaitsDraw() ? rollPad(entry) : ShownDice{});
    pad_->setAccessibleName(tr("Value of the next die"));
    erase_->setText(tr("Take back"));
    erase_->setHidden(pad_->isHidden());
    erase_->setEnabled(!entry.typed().empty());
    if (live && entry.choice() != nullptr) {
        picks_->setRows(PickModel::optionsOf(entry, !viewing.farView));
        picks_->setAccessibleName(tr("Answers"));
    } else {
        const bool showsRooms = live && entry.state().phase() == Phase::Rooms;
        picks_->setRows(showsRooms ? PickModel::roomsOf(entry, viewing.previews()) : PickRows{});
        picks_->setAccessibleName(tr("Rooms"));
    }
}

QString PromptCard::standingNote() const
{
    const GameController& controller = input_.controller();
    const Game& game = controller.game();
    if (controller.corrects()) {
        return tr("Enter what really happened, in place of: %1")
            .arg(wording::logLine(game, controller.shownCount()));
    }
    if (!input_.isLive()) {
        return {};
    }
    if (const auto& conflict = game.conflict(); conflict && conflict->index == game.cursor()) {
        const Event& event = game.record().events[conflict->index];
        return tr("The next line of the log no longer fits. %1 Correct it there, or play on to drop it and "
                  "the rest.")
            .arg(wording::explain(conflict->refusal, game.rules(), game.state(), event));
    }
    return input_.entry().choice() != nullptr && input_.entry().isBegun()
               ? QString{}
               : PromptText::ofLapses(input_.entry());
}

void PromptCard::showAdvice()
{
    const std::optional<wording::Line> complaint = input_.complaint();
    QString advice;
    if (complaint) {
        advice = complaint->warning ? QStringLiteral("⚠ ") + complaint->text : complaint->text;
    } else if (!input_.isLive()) {
        advice = tr("The game itself is unchanged.");
    } else if (!input_.controller().awaitsDraw() || input_.entry().isBegun()) {
        advice = PromptText::hint(input_.entry());
    }
    showText(advice_, advice);
    const bool warns = (complaint && complaint->warning) || !input_.entry().wasted().empty();
    QFont font = advice_->font();
    font.setBold(warns);
    advice_->setFont(font);
    theme::setInk(advice_, warns ? Colour::Warning : Colour::Muted);
    why_->setText(tr("Why?"));
    why_->setVisible(complaint && complaint->cause != Cause{});
    showText(note_, standingNote());
}

void PromptCard::showCommand(char key, bool offered, const QString& label)
{
    showButton(commands_.at(key), offered ? label : QString{}, QChar::fromLatin1(key).toUpper());
}

void PromptCard::showButtons()
{
    const GameController& controller = input_.controller();
    const MoveEntry& entry = input_.entry();
    const bool live = input_.isLive();
    const bool begun = entry.isBegun();
    QString enter = live ? PromptText::ofEnter(entry.enterAction()) : tr("Back to the game");
    if (controller.awaitsDraw() && !begun) {
        enter = entry.state().phase() == Phase::Roll ? tr("Roll") : tr("Draw");
    }
    showButton(enter_, enter, tr("Enter"));
    // Picking another die is as quick as cancelling this one.
    const bool onlyADie = entry.choice() == nullptr && entry.phrase().intent <= Intent::Place;
    const bool cancels =
        controller.corrects() || (begun && !onlyADie && entry.enterAction() != EnterAction::CloseChoice);
    showButton(back_, cancels ? tr("Cancel") : QString{}, tr("Esc"));

    const auto lists = [&](const auto& wanted) { return live && std::ranges::any_of(entry.legal(), wanted); };
    showCommand(keys::endRound, live && endsByItsOwnKey(entry), tr("End the round"));
    showCommand(keys::skip, !begun && !picks_->isHidden() && lists([](const Event& event) {
                    return std::holds_alternative<Skip>(event);
                }),
                tr("Skip a die"));
    showCommand(keys::scrap, (!begun || entry.choice() == nullptr) && lists([](const Event& event) {
                                 return std::holds_alternative<Scrap>(event);
                             }),
                tr("Scrap a robot"));
    showCommand(keys::otherWays, !begun && lists(canStopShort), tr("Research less"));
    resultButtons_->setVisible(live && entry.state().isOver());
}

} // namespace skylog
