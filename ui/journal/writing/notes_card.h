#pragma once

#include "core/journal/entries.h"
#include "ui/common/widgets.h"

class QComboBox;
class QPlainTextEdit;

namespace skylog {

class Player;

/// The player's notes on a game and on its rounds. Each keystroke is stored.
class NotesCard : public Card {
    Q_OBJECT

public:
    explicit NotesCard(Player& player, QWidget* parent = nullptr);

    /// For the game that it already shows, the chosen round and the text cursor stay.
    void showGame(const GameSummary& game);
    /// "Round 3", or "The whole game" for 0.
    static QString nameOfRound(int round);

signals:
    void roundChosen(int round);

private:
    void showNotes();
    void store();

    Player& player_;
    QString gameId_;
    QComboBox* round_;
    QPlainTextEdit* text_;
    Label* refusal_;
    Label* others_;
};

} // namespace skylog
