#pragma once

#include "ui/common/widgets.h"

#include <functional>

namespace skylog {

/// The frame of a step: a title, a body that scrolls, and buttons that stay in view.
class StepCard : public Card {
    Q_OBJECT

public:
    explicit StepCard(const QString& title, QWidget* parent = nullptr);

    QVBoxLayout* content() const { return content_; }
    void addText(const QString& text, Colour ink = Colour::Text);
    /// The first primary button takes the card's focus, and an Enter that nothing else wants.
    QPushButton* addButton(const char* name, const QString& text, ButtonLook look,
                           const std::function<void()>& action);

    /// A button that a double click or a held key presses only once, though the next step takes its place.
    QPushButton* newStepButton(const char* name, const QString& text, ButtonLook look,
                               const std::function<void()>& action);
    /// A name with its rules beneath.
    static void addRule(QBoxLayout* layout, const QString& name, const QString& rule);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QVBoxLayout* content_;
    QHBoxLayout* buttons_;
    QScrollArea* scroll_ = nullptr;
    QPushButton* primary_ = nullptr;
};

} // namespace skylog
