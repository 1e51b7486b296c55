#include "ui/common/date_field.h"

#include "core/exchange/words/typed_date.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QCalendarWidget>
#include <QLineEdit>
#include <QMenu>
#include <QWidgetAction>

namespace skylog {

DateField::DateField(QDate date, QWidget* parent)
    : QWidget(parent), text_(new QLineEdit), reading_(new Label(Type::Body, Colour::Text))
{
    auto* calendar = newButton();
    calendar->setText("▾");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(theme::scaled(4));
    grid->addWidget(text_, 0, 0);
    grid->addWidget(calendar, 0, 1);
    grid->addWidget(reading_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    text_->setObjectName("date");
    text_->setMinimumWidth(theme::scaled(120));
    reading_->setObjectName("dateReading");
    // A dialog does not grow for a second line.
    reading_->setWordWrap(false);
    reading_->setMinimumWidth(theme::scaled(340));
    setFocusProxy(text_);
    setDate(date);

    connect(calendar, &QPushButton::clicked, this, &DateField::openCalendar);
    connect(text_, &QLineEdit::textChanged, this, [this] {
        showReading();
        emit changed();
    });
    retranslate(this, [this, calendar] {
        calendar->setAccessibleName(tr("Calendar"));
        showReading();
    });
}

QDate DateField::date() const
{
    return readTypedDate(text_->text(), QDate::currentDate(), QLocale::system());
}

bool DateField::isUnderstood() const
{
    return date().isValid() || text_->text().trimmed().isEmpty();
}

void DateField::setName(const QString& name)
{
    text_->setAccessibleName(name);
}

void DateField::keepToOneLine()
{
    reading_->hide();
}

void DateField::setDate(QDate date)
{
    text_->setText(QLocale().toString(date, "d MMM yyyy"));
    text_->selectAll();
}

void DateField::showReading()
{
    const QDate day = date();
    const bool future = day > QDate::currentDate();
    QString reading = QLocale().toString(day, "dddd, d MMMM yyyy");
    if (future) {
        reading = tr("%1 is in the future.").arg(QLocale().toString(day, "d MMMM yyyy"));
    } else if (!day.isValid()) {
        reading = isUnderstood() ? tr("The date is unknown.") : tr("Type a date, such as 14.03.2025.");
    }
    reading_->setText(reading);
    theme::setInk(reading_, future || !isUnderstood() ? Colour::Warning : Colour::Muted);
    text_->setToolTip(reading);
    text_->setAccessibleDescription(reading);
}

void DateField::openCalendar()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* calendar = new QCalendarWidget;
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    calendar->setSelectedDate(date());
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(calendar);
    menu->addAction(holder);
    for (const auto chosen : {&QCalendarWidget::clicked, &QCalendarWidget::activated}) {
        connect(calendar, chosen, menu, [this, menu](QDate day) {
            setDate(day);
            menu->close();
        });
    }
    menu->popup(text_->mapToGlobal(text_->rect().bottomLeft()));
    calendar->setFocus();
}

} // namespace skylog
