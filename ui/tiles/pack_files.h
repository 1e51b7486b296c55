#pragma once

#include "ui/tiles/tile.h"

#include <QObject>

class QWidget;

namespace skylog {

class Box;
class Player;

/// Brings pack files into the box and takes tiles out to them, asking and reporting over a window.
class PackFiles : public QObject {
    Q_OBJECT

public:
    PackFiles(Player& player, Box& box, QWidget& window);

    void askToImport();
    void askToShare(const Tiles& tiles);

private:
    void load(const QString& path);
    void offer(const Tiles& tiles);
    void share(const Tiles& tiles, const QString& path);

    Player* player_;
    Box* box_;
    QWidget* window_;
};

} // namespace skylog
