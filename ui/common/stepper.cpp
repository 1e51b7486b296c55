#include "ui/common/stepper.h"

#include "ui/common/widgets.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QSpinBox>
#include <QWheelEvent>

namespace skylog {
namespace {

class SteadySpinBox : public QSpinBox {
protected:
    /// Scrolling down a form must not change what passes under the pointer.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    /// Enter takes the number, and must not go on to close the dialog.
    void keyPressEvent(QKeyEvent* event) override
    {
        QSpinBox::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            event->accept();
        }
    }
};

} // namespace

Stepper::Stepper(const QString& name, QWidget* parent)
    : QWidget(parent), caption_(new Label), less_(newButton()), number_(new SteadySpinBox), more_(newButton())
{
    setObjectName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(caption_, 1);
    row->addWidget(less_);
    row->addWidget(number_);
    row->addWidget(more_);
    less_->setText(QChar{0x2212});
    more_->setText(QStringLiteral("+"));
    number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number_->setAlignment(Qt::AlignCenter);
    number_->setKeyboardTracking(false);
    number_->setFocusPolicy(Qt::StrongFocus);
    // The arrow keys do their job in the field.
    less_->setFocusPolicy(Qt::NoFocus);
    more_->setFocusPolicy(Qt::NoFocus);
    less_->setAutoDefault(false);
    more_->setAutoDefault(false);
    theme::follow(this, [this, row] {
        row->setSpacing(theme::scaled(4));
        less_->setFixedWidth(theme::scaled(40));
        number_->setFixedWidth(theme::scaled(52));
        more_->setFixedWidth(theme::scaled(40));
    });
    connect(less_, &QPushButton::clicked, this, [this] { number_->setValue(number_->value() - 1); });
    connect(more_, &QPushButton::clicked, this, [this] { number_->setValue(number_->value() + 1); });
    connect(number_, &QSpinBox::valueChanged, this, &Stepper::stepped);
}

void Stepper::present(const QString& caption, int value, int least, int most)
{
    const QSignalBlocker quiet{number_};
    caption_->setText(caption);
    number_->setAccessibleName(caption);
    less_->setAccessibleName(tr("Less: %1").arg(caption));
    more_->setAccessibleName(tr("More: %1").arg(caption));
    number_->setRange(least, most);
    number_->setValue(value);
    less_->setEnabled(value > least);
    more_->setEnabled(value < most);
}

} // namespace skylog
