#pragma once

#include "core/journal/written_entry.h"
#include "ui/common/widgets.h"

namespace skylog {

class Journal;

/// What the player has written about a game and its rounds, or a campaign and its chapters.
class EntriesCard : public Card {
    Q_OBJECT

public:
    explicit EntriesCard(Journal& journal, QWidget* parent = nullptr);

    void showEntries(const QString& ownerId);

private:
    void addEntry(const WrittenEntry& entry, const QString& partName);
    void write(int part);

    Journal& journal_;
    QString ownerId_;
    QList<WrittenEntry> shown_;
    Language shownIn_ = Language::English;
    QVBoxLayout* entries_;
    QPushButton* write_;
};

} // namespace skylog
