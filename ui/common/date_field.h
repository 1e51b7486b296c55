#pragma once

#include <QDate>
#include <QWidget>

class QLineEdit;

namespace skylog {

class Label;

/// Takes a date as people type it, or from a calendar, and says under it which day it understood.
class DateField : public QWidget {
    Q_OBJECT

public:
    /// An invalid date leaves it empty.
    explicit DateField(QDate date, QWidget* parent = nullptr);

    /// Invalid while it is empty or cannot be read.
    [[nodiscard]] QDate date() const;
    /// False for text that is no date. Empty text is an unknown date.
    [[nodiscard]] bool isUnderstood() const;
    void setName(const QString& name);
    /// For a bar with no room for a second line: the reading is a tooltip.
    void keepToOneLine();

signals:
    void changed();

private:
    void setDate(QDate date);
    void showReading();
    void openCalendar();

    QLineEdit* text_;
    Label* reading_;
};

} // namespace skylog
