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
    void addFiles(const QStringList& paths);

    static bool isPicture(const QString& path);

private:
    void chooseFiles();
    void restoreDeleted();
    void showLarge(const Photo& photo);

    Player& player_;
    Navigator& navigator_;
    QString gameId_;
    QList<Photo> shown_;
    QGridLayout* grid_;
    QPushButton* add_;
    QPushButton* restore_;
};

} // namespace skylog
