#pragma once

#include <QCoreApplication>

class QWidget;

namespace skylog {

class SetupDraft;

/// The cards of the new-game form. Each edits the draft, and follows it and the language.
class SetupCards {
    Q_DECLARE_TR_FUNCTIONS(SetupCards)

public:
    static QWidget* city(SetupDraft& draft);
    static QWidget* sky(SetupDraft& draft);
    /// The scenario and the team.
    static QWidget* battle(SetupDraft& draft);
    static QWidget* difficulty(SetupDraft& draft);
    static QWidget* wayToPlay(SetupDraft& draft);
    static QWidget* houseRules(SetupDraft& draft);
};

} // namespace skylog
