#pragma once

#include "core/journal/entries.h"
#include "ui/common/widgets.h"

class QGridLayout;

namespace skylog {

class Navigator;
class Player;

/// The photos of a game's table.
class PhotosCard : public Card {
    Q_OBJECT

public:
    explicit PhotosCard(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    void showGame(const QString& gameId);
    /// The round that new photos belong to; 0 for the whole game.
    void setRound(int round) { round_ = round; }
    void addFiles(const QStringList& paths);

    static bool isPicture(const QString& path);

private:
    void chooseFiles();
    void restoreDeleted();
    void showLarge(const Photo& photo);
    static QString captionOf(const Photo& photo);

    Player& player_;
    Navigator& navigator_;
    QString gameId_;
    int round_ = 0;
    QList<Photo> shown_;
    QGridLayout* grid_;
    QPushButton* add_;
    QPushButton* restore_;
};

} // namespace skylog
