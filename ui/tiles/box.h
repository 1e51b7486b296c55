#pragma once

#include "core/content/pack.h"
#include "ui/tiles/tile.h"

#include <QObject>

namespace skylog {

class Player;
class Spoilers;

/// The player's box, and the tile that is being looked at. Each change is stored as soon as the tile passes
/// the checks; until then it is kept here, and no game uses it.
class Box : public QObject {
    Q_OBJECT

public:
    explicit Box(Player& player, QObject* parent = nullptr);

    const Spoilers& spoilers() const;
    /// Everything that is opened, unfinished changes included.
    const Tiles& tiles() const { return tiles_; }
    /// The stored corrections and new tiles that are opened.
    Tiles own() const;
    /// Of those, a tile and what it cannot do without: its other side, or the bases that it stands on.
    Tiles ownWithCompanions(const Tile& tile) const;

    const Tile& current() const { return current_; }
    void select(const Tile& tile);
    /// Why the current tile is not stored.
    std::optional<PackError> fault() const;
    const Tiles& unfinished() const { return unfinished_; }

    /// Changes the current tile, whose face must be a `Face`.
    template <typename Face, typename Change>
    void edit(const Change& change)
    {
        Tile tile = current_;
        change(std::get<Face>(tile.face));
        keep(tile);
    }
    /// Adds a copy under a free id, and selects it. A sky tile is copied with its other side.
    void addCopy(const Tile& model, const QString& name);
    /// Takes the current tile back to the built-in one, or removes a new one. False if a city stands on it.
    bool reset();
    /// Stores tiles that have passed the checks.
    void add(const Tiles& tiles);

signals:
    void changed();

private:
    void keep(const Tile& tile);
    void reload();
    bool isTaken(const Tile& tile) const;

    Player* player_;
    Tiles tiles_;
    Tiles unfinished_;
    Tile current_;
};

} // namespace skylog
