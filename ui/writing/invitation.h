#pragma once

#include "ui/common/widgets.h"

class QLineEdit;

namespace skylog {

class Journal;

/// Asks for a line about a game that has just ended, unless something is written about it already.
class Invitation : public Card {
    Q_OBJECT

public:
    explicit Invitation(Journal& journal, QWidget* parent = nullptr);

    /// An empty id hides it.
    void askAbout(const QString& gameId);

private:
    void store();
    void openPage();

    Journal& journal_;
    QString gameId_;
    QLineEdit* line_;
};

} // namespace skylog
