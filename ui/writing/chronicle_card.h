#pragma once

#include "ui/common/widgets.h"

namespace skylog {

class Journal;

/// The chronicle of a game or a campaign, which the player can hide.
class ChronicleCard : public Card {
    Q_OBJECT

public:
    ChronicleCard(Journal& journal, const char* name, QWidget* parent = nullptr);

    /// Hides the card if there are no paragraphs.
    void showChronicle(const QString& ownerId, const QStringList& paragraphs);

private:
    Journal& journal_;
    QString ownerId_;
    Label* text_;
    QPushButton* toggle_;
};

} // namespace skylog
