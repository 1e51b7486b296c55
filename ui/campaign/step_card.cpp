#include "ui/campaign/step_card.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace skylog {

StepCard::StepCard(const QString& title, QWidget* parent)
    : Card(parent), content_(new QVBoxLayout), buttons_(new QHBoxLayout)
{
    auto* heading = new Label(title, Type::Title);
    heading->setObjectName("stepTitle");
    auto* scrolled = new QWidget;
    auto* column = new QVBoxLayout(scrolled);
    column->setContentsMargins({});
    column->addLayout(content_);
    column->addStretch(1);
    buttons_->addStretch(1);
    body()->addWidget(heading);
    scroll_ = newScrollArea(scrolled);
    body()->addWidget(scroll_, 1);
    body()->addLayout(buttons_);
    setFocusPolicy(Qt::ClickFocus);
    theme::follow(this, [this] { content_->setSpacing(theme::scaled(10)); });
}

void StepCard::addText(const QString& text, Colour ink)
{
    content_->addWidget(new Label(text, Type::Body, ink));
}

QPushButton* StepCard::addButton(const char* name, const QString& text, ButtonLook look,
                                 const std::function<void()>& action)
{
    QPushButton* button = newStepButton(name, text, look, action);
    buttons_->insertWidget(buttons_->count() - 1, button);
    if (look == ButtonLook::Primary && primary_ == nullptr) {
        primary_ = button;
        setFocusProxy(button);
    }
    return button;
}

QPushButton* StepCard::newStepButton(const char* name, const QString& text, ButtonLook look,
                                     const std::function<void()>& action)
{
    QPushButton* button = newButton(look);
    button->setObjectName(name);
    button->setText(text);
    button->setAutoDefault(true);
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

void StepCard::addRule(QBoxLayout* layout, const QString& name, const QString& rule)
{
    auto* pair = new QVBoxLayout;
    pair->setSpacing(theme::scaled(1));
    pair->addWidget(new Label(name, Type::Strong));
    pair->addWidget(new Label(rule, Type::Body, Colour::Muted));
    layout->addLayout(pair);
}

bool StepCard::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    if (event->type() == QEvent::MouseButtonDblClick || (key != nullptr && key->isAutoRepeat())) {
        return true;
    }
    return Card::eventFilter(watched, event);
}

void StepCard::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        scroll_->verticalScrollBar()->triggerAction(key == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                          : QScrollBar::SliderPageStepAdd);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && primary_ != nullptr &&
               !event->isAutoRepeat()) {
        primary_->click();
    } else {
        Card::keyPressEvent(event);
    }
}

} // namespace skylog
