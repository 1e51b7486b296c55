#include "ui/common/notice_bar.h"

#include "ui/common/retranslate.h"
#include "ui/common/screen_reader.h"

#include <QTimer>

namespace skylog {

NoticeBar::NoticeBar(QWidget* parent)
    : Card(parent), text_(new Label), offers_(new QHBoxLayout), timer_(new QTimer(this))
{
    auto* dismiss = newButton(ButtonLook::Link);
    auto* row = new QHBoxLayout;
    row->addWidget(text_, 1);
    row->addLayout(offers_);
    row->addWidget(dismiss);
    body()->addLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    theme::follow(this, [this] {
        body()->setContentsMargins(theme::scaled(14), theme::scaled(4), theme::scaled(8), theme::scaled(4));
    });

    timer_->setSingleShot(true);
    connect(timer_, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    retranslate(this, [dismiss] { dismiss->setText(tr("Close")); });
    hide();
}

void NoticeBar::say(const QString& text, NoticeTone tone)
{
    timer_->stop();
    clearLayout(offers_);
    text_->setText(text);
    theme::setInk(text_, tone == NoticeTone::Warning ? Colour::Warning : Colour::Text);
    setOutline(tone == NoticeTone::Warning ? Colour::Warning : Colour::Link);
    setAccessibleName(text);
    show();
    tellScreenReader(*this, text);
}

void NoticeBar::offer(const QString& label, const std::function<void()>& action)
{
    auto* button = newButton();
    button->setText(label);
    offers_->addWidget(button);
    button->show(); // Now, so that the height asked for next leaves the text its lines.
    connect(button, &QPushButton::clicked, this, [this, action] {
        hide();
        action();
    });
}

void NoticeBar::hideAfter(std::chrono::milliseconds delay)
{
    timer_->start(delay);
}

QString NoticeBar::text() const
{
    return isHidden() ? QString() : text_->text();
}

} // namespace skylog
