#pragma once

#include <QLabel>
#include <QPushButton>
#include <QTextDocumentFragment>

#include <stdexcept>
#include <string>

namespace skylog {

/// All that the visible labels under a widget say, without markup.
inline QString shownText(const QWidget& parent)
{
    QString text;
    for (const QLabel* label : parent.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            text += QTextDocumentFragment::fromHtml(label->text()).toPlainText() + '\n';
        }
    }
    return text;
}

inline void press(const QWidget& parent, const char* buttonName)
{
    auto* button = parent.findChild<QPushButton*>(buttonName);
    if (button == nullptr || !button->isVisible()) {
        throw std::logic_error(std::string{"No button shows with the name "} + buttonName);
    }
    button->click();
}

} // namespace skylog
