#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace skylog {

class FixDraft;

/// The cards beside the board in "My table differs". Each edits the draft, and follows it and the language.
class FixCards {
    Q_DECLARE_TR_FUNCTIONS(FixCards)

public:
    /// What lies on the selected spot.
    static QWidget* spot(FixDraft& draft);
    /// Every ship, in a line to type over.
    static QWidget* sky(FixDraft& draft);
    /// The tracks, and the ships that wait.
    static QWidget* numbers(FixDraft& draft);
    /// The phase, and the dice in hand.
    static QWidget* round(FixDraft& draft);
    /// Null in a game without any.
    static QWidget* tokens(FixDraft& draft);
    static QWidget* spentAbilities(FixDraft& draft);
    static QWidget* changes(FixDraft& draft);

private:
    /// Calls `present` now, and after each change of the draft or the language.
    static void follow(FixDraft& draft, QWidget* card, const std::function<void()>& present);
};

} // namespace skylog
