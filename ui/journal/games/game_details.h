#pragma once

#include "core/journal/entries.h"

#include <QWidget>

class QGridLayout;
class QMenu;
class QPushButton;

namespace skylog {

class Card;
class ChronicleCard;
class EntriesCard;
class Label;
class PhotosCard;
class Navigator;
class Player;

/// One game of the journal: what it was, its story, notes, photos and plots, and what can be done with it.
class GameDetails : public QWidget {
    Q_OBJECT

public:
    explicit GameDetails(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    [[nodiscard]] QString gameId() const { return game_.id; }
    /// An empty id shows nothing.
    void showGame(const QString& id);
    void refresh();

    /// The main thing to do with this game: continue it, step through it, or correct its result.
    void open();
    void deleteGame();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Card* newHeading();
    void showHeading(const Game* record);
    void showStory(bool shows);
    [[nodiscard]] QString openLabel() const;
    void listMoreActions(QMenu* menu);
    void listResults(QMenu* menu);
    void stepThrough();

    Player& player_;
    Navigator& navigator_;
    GameSummary game_;
    QWidget* cards_;
    Label* title_;
    Label* result_;
    Label* facts_;
    QPushButton* open_;
    QPushButton* review_;
    QPushButton* giveResult_;
    QPushButton* more_;
    ChronicleCard* chronicle_;
    EntriesCard* entries_;
    PhotosCard* photos_;
    Card* plotsCard_;
    QGridLayout* plots_;
};

} // namespace skylog
