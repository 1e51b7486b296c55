#include "ui/table/cards/button_box.h"

#include "core/play/play.h"

#include <QEvent>
#include <QGridLayout>

#include <array>

namespace skylog {

Colour colourOf(Tone tone, Colour plain)
{
    return std::array{plain, Colour::Accent, Colour::Research, Colour::Warning,
                      Colour::Damage}[indexOf(tone)];
}

ButtonBox::ButtonBox(Play& play, int perRow, QWidget* parent)
    : QWidget(parent), play_(play), perRow_(perRow), grid_(new QGridLayout(this))
{
    grid_->setContentsMargins({});
    hide();
}

void ButtonBox::addButton()
{
    const int index = static_cast<int>(buttons_.size());
    QPushButton* button = buttons_.emplace_back(newButton());
    button->setMinimumWidth(theme::scaled(40));
    button->installEventFilter(this);
    grid_->addWidget(button, index / perRow_, index % perRow_);
    // A copy, since sending it changes the buttons.
    connect(button, &QPushButton::clicked, this,
            [this, index] { play_.send(Input{shown_.at(static_cast<std::size_t>(index)).input}); });
}

void ButtonBox::setButtons(const ShownButtons& buttons)
{
    if (buttons == shown_) {
        return;
    }
    shown_ = buttons;
    while (buttons_.size() < shown_.size()) {
        addButton();
    }
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const ShownButton shown = index < shown_.size() ? shown_[index] : ShownButton{};
        QPushButton* button = buttons_[index];
        button->setObjectName(shown.name);
        button->setText(plainCaption(shown.label.trimmed()));
        button->setToolTip(plainToolTip(shown.tip));
        button->setEnabled(shown.enabled);
        button->setHidden(shown.label.isEmpty());
        setLook(button, std::array{ButtonLook::Plain, ButtonLook::Primary,
                                   ButtonLook::Link}[indexOf(shown.prominence)]);
    }
    grid_->setColumnStretch(0, !shown_.empty() && shown_.front().prominence == Prominence::Main ? 1 : 0);
    setHidden(shown_.empty());
}

/// The first click of a double click may have put another button under the pointer.
bool ButtonBox::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::MouseButtonDblClick;
}

} // namespace skylog
