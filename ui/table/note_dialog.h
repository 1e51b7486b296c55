#pragma once

#include <QDialog>

namespace skylog {

class Journal;

/// The player's note on one round of a game. It is stored as it is typed, so closing it any way loses
/// nothing.
class NoteDialog : public QDialog {
    Q_OBJECT

public:
    NoteDialog(Journal& journal, const QString& gameId, int round, QWidget* parent = nullptr);
};

} // namespace skylog
