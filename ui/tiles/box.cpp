#include "ui/tiles/box.h"

#include "core/player/player.h"
#include "core/rules/events/event.h"

#include <algorithm>

namespace skylog {
namespace {

Tile renamed(Tile tile, const std::string& id, const QString& name)
{
    std::visit(Overloaded{[&](City& city) {
                              city.id = id;
                              city.nameEn = city.namePl = name.isEmpty() ? id : name.toStdString();
                              city.chapter = 0;
                          },
                          [&](auto& face) {
                              face.id = id;
                              face.chapter = face.sources = 0;
                          }},
               tile.face);
    return tile;
}

} // namespace

Box::Box(Player& player, QObject* parent) : QObject(parent), player_(&player)
{
    connect(&player, &Player::catalogueChanged, this, &Box::reload);
    connect(&player, &Player::spoilersChanged, this, &Box::reload);
    reload();
}

const Spoilers& Box::spoilers() const
{
    return player_->spoilers();
}

void Box::reload()
{
    tiles_ = tilesOf(player_->openedCatalogue());
    for (Tile& tile : tiles_) {
        tile = versionIn(unfinished_, tile).value_or(tile);
    }
    current_ = versionIn(tiles_, current_).value_or(tiles_.front());
    emit changed();
}

Tiles Box::own() const
{
    Tiles tiles = tilesOf(player_->ownTiles());
    std::erase_if(tiles, [this](const Tile& tile) { return !versionIn(tiles_, tile); });
    return tiles;
}

Tiles Box::ownWithCompanions(const Tile& tile) const
{
    const Tiles mine = own();
    const Tile stored = versionIn(mine, tile).value_or(tile);
    Tiles wanted{stored};
    if (const auto* city = std::get_if<City>(&stored.face)) {
        wanted.push_back({TileKind::Top, BaseTile{.id = city->top}});
        wanted.push_back({TileKind::Bottom, BaseTile{.id = city->bottom}});
    } else if (const auto* sky = std::get_if<SkyTile>(&stored.face)) {
        if (const SkyTile* back = player_->catalogue().otherSide(*sky)) {
            wanted.push_back({TileKind::Sky, *back});
        }
    }
    Tiles found = mine;
    std::erase_if(found, [&](const Tile& one) { return !versionIn(wanted, one); });
    return found;
}

void Box::select(const Tile& tile)
{
    current_ = tile;
    reload();
}

std::optional<PackError> Box::fault() const
{
    return checkPack(catalogueOf({current_}), player_->catalogue());
}

void Box::keep(const Tile& tile)
{
    current_ = tile;
    removeVersionOf(unfinished_, tile);
    if (fault()) {
        unfinished_.push_back(tile);
        reload();
    } else {
        add({tile});
    }
}

void Box::add(const Tiles& tiles)
{
    Tiles stored = tilesOf(player_->ownTiles());
    for (const Tile& given : tiles) {
        const Tile tile = withSafeChapter(given);
        removeVersionOf(stored, tile);
        removeVersionOf(unfinished_, tile);
        // A tile that is put right again follows later corrections of the built-in one.
        if (builtInVersionOf(tile) != tile) {
            stored.push_back(tile);
        }
    }
    player_->setOwnTiles(catalogueOf(stored));
    reload();
}

bool Box::isTaken(const Tile& tile) const
{
    return versionIn(tilesOf(player_->catalogue()), tile).has_value();
}

void Box::addCopy(const Tile& model, const QString& name)
{
    const Tile original = versionIn(tilesOf(player_->catalogue()), model).value_or(model);
    Tiles copies;
    for (int attempt = 1;
         copies.empty() || std::ranges::any_of(copies, [this](const Tile& copy) { return isTaken(copy); });
         ++attempt) {
        const std::string id = idFromName(name) + (attempt == 1 ? "" : '-' + std::to_string(attempt));
        copies.clear();
        if (const auto* sky = std::get_if<SkyTile>(&original.face)) {
            for (const SkyTile* side : {sky, player_->catalogue().otherSide(*sky)}) {
                if (side != nullptr) {
                    copies.push_back(
                        renamed({TileKind::Sky, *side}, id + (side->isHarderSide() ? "-b" : "-a"), name));
                }
            }
        } else {
            copies.push_back(renamed(original, id, name.simplified()));
        }
    }
    add(copies);
    select(copies.front());
}

bool Box::reset()
{
    Tiles stored = tilesOf(player_->ownTiles());
    removeVersionOf(stored, current_);
    if (checkPack(catalogueOf(stored), builtInCatalogue())) {
        return false;
    }
    removeVersionOf(unfinished_, current_);
    player_->setOwnTiles(catalogueOf(stored));
    reload();
    return true;
}

} // namespace skylog
