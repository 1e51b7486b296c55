#pragma once

#include "ui/common/widgets.h"

#include <functional>

class QTimer;

namespace skylog {

enum class NoticeTone : std::uint8_t { Note, Warning };

/// A line of plain text with buttons, which interrupts nothing. It is hidden until it has something to say.
class NoticeBar : public Card {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Replaces the last notice and its buttons.
    void say(const QString& text, NoticeTone tone = NoticeTone::Note);
    /// Pressing it hides the notice, then acts.
    void offer(const QString& label, const std::function<void()>& action);
    void hideAfter(std::chrono::milliseconds delay);
    /// Empty while it is hidden.
    [[nodiscard]] QString text() const;

private:
    Label* text_;
    QHBoxLayout* offers_;
    QTimer* timer_;
};

} // namespace skylog
