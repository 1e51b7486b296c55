#pragma once

#include <QWidget>

class QPushButton;
class QSpinBox;

namespace skylog {

class Label;

/// A captioned number to type, or to step with two buttons that a finger can hit.
class Stepper : public QWidget {
    Q_OBJECT

public:
    explicit Stepper(const QString& name, QWidget* parent = nullptr);

    /// Sends no signal.
    void present(const QString& caption, int value, int least, int most);

signals:
    void stepped(int value);

private:
    Label* caption_;
    QPushButton* less_;
    QSpinBox* number_;
    QPushButton* more_;
};

} // namespace skylog
