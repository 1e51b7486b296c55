#include "ui/table/prompt/prompt_card.h"

#include "core/play/play.h"
#include "ui/table/prompt/dice_tray.h"
#include "ui/table/prompt/pick_list.h"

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

void setBold(QWidget* widget, bool bold)
{
    QFont font = widget->font();
    font.setBold(bold);
    widget->setFont(font);
}

void zoomType(QWidget* widget, Type type, double zoom)
{
    QFont font = theme::font(type);
    font.setPointSizeF(font.pointSizeF() * zoom);
    widget->setFont(font);
}

} // namespace

PromptCard::PromptCard(Play& play, QWidget* parent)
    : Card(parent),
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
      buttons_(new ButtonBox(play, 3)),
      commands_(new ButtonBox(play, 3)),
      sequels_(new ButtonBox(play, 1))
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

    body()->addWidget(round_);
    body()->addLayout(heading);
    body()->addWidget(hand_);
    body()->addLayout(pad);
    body()->addWidget(picks_);
    body()->addLayout(advice);
    body()->addWidget(note_);
    body()->addWidget(buttons_);
    body()->addWidget(commands_, 0, Qt::AlignLeft);
    body()->addWidget(sequels_);
    body()->addStretch();

    connect(hand_, &DiceTray::picked, &play, &Play::send);
    connect(pad_, &DiceTray::picked, &play, &Play::send);
    connect(picks_, &PickList::picked, &play, &Play::send);
    connect(picks_, &PickList::pointedAt, this, &PromptCard::pointedAt);
    connect(erase_, &QPushButton::clicked, &play, [&play] { play.send(Stroke{Stroke::Kind::Backspace}); });
    connect(why_, &QPushButton::clicked, this,
            [this, &play] { emit whyRequested(play.moment().prompt.advice.cause); });
}

void PromptCard::restyle(double zoom, double listZoom)
{
    zoomType(round_, Type::Caption, zoom);
    zoomType(typed_, Type::Title, zoom);
    zoomType(question_, Type::Title, zoom);
    zoomType(picks_, Type::Body, std::min(zoom, listZoom));
    zoomType(hand_, Type::Strong, zoom);
    zoomType(advice_, Type::Caption, zoom);
    setBold(advice_, warns_);
    zoomType(note_, Type::Caption, zoom);
    hand_->setDieSize(qRound(theme::scaled(66) * zoom));
    pad_->setDieSize(theme::scaled(48));
}

void PromptCard::setAnswersFirst(bool answersFirst)
{
    hand_->setHidden(hand_->model()->rowCount() == 0 || (answersFirst && !picks_->isHidden()));
}

int PromptCard::heightToShowAll(int width)
{
    picks_->updateGeometry();
    body()->invalidate();
    body()->activate();
    const QMargins margins = body()->contentsMargins();
    // The layout knows the list only at the width that it has now.
    return body()->totalHeightForWidth(width) - picks_->sizeHint().height() +
           picks_->heightToShowAll(width - margins.left() - margins.right());
}

void PromptCard::showPrompt(const Prompt& prompt)
{
    round_->setText(prompt.round);
    typed_->setText(prompt.typed);
    question_->setText(prompt.question);
    setOutline(colourOf(prompt.tone, Colour::Card));
    setAccessibleName(prompt.question);

    hand_->setDice(prompt.hand);
    hand_->setAccessibleName(tr("Dice in hand"));
    pad_->setDice(prompt.pad);
    pad_->setAccessibleName(tr("Value of the next die"));
    erase_->setText(tr("Take back"));
    erase_->setHidden(prompt.pad.empty());
    erase_->setEnabled(prompt.canErase);
    picks_->setRows(prompt.picks);
    picks_->setAccessibleName(!prompt.picks.empty() && prompt.picks.front().isAnswer() ? tr("Answers")
                                                                                       : tr("Rooms"));

    showText(advice_, prompt.advice.text);
    warns_ = prompt.advice.warning;
    setBold(advice_, warns_);
    theme::setInk(advice_, prompt.advice.warning ? Colour::Warning : Colour::Muted);
    why_->setText(tr("Why?"));
    why_->setVisible(prompt.advice.cause != Cause{});
    showText(note_, prompt.note);

    buttons_->setButtons(prompt.buttons);
    commands_->setButtons(prompt.commands);
    sequels_->setButtons(prompt.sequels);
}

} // namespace skylog
