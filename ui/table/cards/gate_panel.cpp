#include "ui/table/cards/gate_panel.h"

namespace skylog {

GatePanel::GatePanel(Play& play, QWidget* parent)
    : Card(parent),
      verdict_(new Label(Type::Strong)),
      text_(new Label),
      choices_(new ButtonBox(play, 4)),
      buttons_(new ButtonBox(play, 1))
{
    text_->setTextFormat(Qt::MarkdownText);
    text_->setTextInteractionFlags(Qt::NoTextInteraction);
    for (QWidget* part : std::initializer_list<QWidget*>{verdict_, text_, choices_, buttons_}) {
        body()->addWidget(part);
    }
}

void GatePanel::showCard(const GateCard& card)
{
    setObjectName(card.name);
    setCaption(card.caption);
    setOutline(colourOf(card.tone, Colour::Card));
    verdict_->setText(card.verdict);
    verdict_->setHidden(card.verdict.isEmpty());
    theme::setInk(verdict_, colourOf(card.verdictTone, Colour::Text));
    text_->setText(card.text);
    choices_->setButtons(card.choices);
    buttons_->setButtons(card.buttons);
    show();
    if (card.tone != Tone::Plain) {
        // So that a screen reader reads the question out.
        setAccessibleName(QString{card.text}.remove(u'*'));
        setFocus();
    }
}

} // namespace skylog
