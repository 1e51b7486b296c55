#pragma once

#include "ui/common/page.h"

#include <functional>
#include <vector>

class QBoxLayout;
class QGridLayout;

namespace skylog {

class MarkerTile;
class RoomPanel;
class RuleCards;
class TrackPlay;

/// The open game, for a player who logs no dice: its tracks, its special rules and a room calculator.
class TracksPage : public Page {
    Q_OBJECT

public:
    explicit TracksPage(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    TrackPlay& play() const { return *play_; }
    QList<KeyHelp> keyHelp() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addGameActions();
    /// The game's markers, rooms and rules decide which widgets there are.
    void rebuild();
    QWidget* newFooter();
    void arrangeTiles();
    void shareWidth(QBoxLayout& row, RuleCards& rules, RoomPanel& rooms) const;
    void present();
    void logMovesAgain();
    void goOnFromEnding();
    QString campaignId() const;

    TrackPlay* play_;
    QGridLayout* tileGrid_ = nullptr;
    std::vector<MarkerTile*> tiles_;
    std::vector<std::function<void()>> presenters_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* logMoves_ = nullptr;
};

} // namespace skylog
