#include "ui/learn/course/task_card.h"

#include "ui/learn/teaching_text.h"

#include <QGridLayout>

#include <utility>

namespace skylog {

TaskCard::TaskCard(QWidget* parent)
    : Card(parent),
      teaching_(new TeachingLabel),
      narration_(new TeachingLabel),
      request_(new TeachingLabel(Type::Title, Colour::Accent)),
      options_(new QGridLayout),
      headline_(new Label(Type::Heading)),
      remark_(new TeachingLabel),
      goOn_(newButton(ButtonLook::Primary))
{
    setOutline(Colour::Accent);
    request_->setObjectName("request");
    remark_->setObjectName("verdict");
    goOn_->setObjectName("goOn");
    body()->addWidget(teaching_);
    body()->addWidget(narration_);
    body()->addWidget(request_);
    body()->addLayout(options_);
    body()->addWidget(headline_);
    body()->addWidget(remark_);
    body()->addWidget(goOn_, 0, Qt::AlignLeft);

    connect(goOn_, &QPushButton::clicked, this, &TaskCard::wentOn);
    theme::follow(this, [this] {
        const auto resize = [](QWidget* label, Type type, QFont::Weight weight, double zoom) {
            QFont font = theme::font(type);
            font.setWeight(weight);
            font.setPointSizeF(font.pointSizeF() * zoom);
            label->setFont(font);
        };
        resize(teaching_, Type::Body, QFont::Normal, 1.1);
        resize(narration_, Type::Title, QFont::Normal, 1);
        resize(request_, Type::Title, QFont::Bold, 1.1);
        resize(remark_, Type::Heading, QFont::Normal, 1);
    });
}

void TaskCard::showTask(const DrillTexts& texts, teach::Activity activity)
{
    const bool watches = activity == teach::Activity::Watches;
    setCaption(texts.caption.isEmpty() ? texts.title : texts.title + " · " + texts.caption);
    teaching_->say(watches ? QString{} : texts.teaching);
    narration_->say(watches ? texts.teaching : QString{});
    request_->say(texts.request);
}

void TaskCard::showOptions(const QStringList& labels)
{
    constexpr int optionsInARow = 3;
    if (std::exchange(optionLabels_, labels) == labels) {
        return;
    }
    clearLayout(options_);
    for (int index = 0; index < labels.size(); ++index) {
        QPushButton* button = newButton();
        button->setObjectName(QString("option%1").arg(index + 1));
        button->setText(QString("%1 (%2)").arg(labels[index]).arg(index + 1));
        button->setShortcut(QKeySequence(Qt::Key_1 + index));
        options_->addWidget(button, index / optionsInARow, index % optionsInARow);
        button->show();
        // Queued, since the right answer takes the buttons away.
        connect(
            button, &QPushButton::clicked, this,
            [this, index] { emit optionChosen(static_cast<std::size_t>(index)); }, Qt::QueuedConnection);
    }
}

void TaskCard::showRemark(const TaskRemark& remark)
{
    theme::setInk(headline_, remark.tone);
    headline_->setText(remark.headline);
    headline_->setHidden(remark.headline.isEmpty());
    remark_->say(remark.text);
}

void TaskCard::showWayOn(const QString& label)
{
    goOn_->setText(tr("%1 (Enter)").arg(label));
    goOn_->setHidden(label.isEmpty());
}

} // namespace skylog
