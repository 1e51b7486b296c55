#include "ui/tiles/tile.h"

#include "core/campaign/spoilers.h"
#include "core/content/text_file.h"
#include "core/wording/names.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace skylog {
namespace {

bool printShows(const Spoilers& spoilers, const SkyTile& tile)
{
    return std::ranges::all_of(tile.rows, [&](const SkyRow& row) {
        return spoilers.shows(row.action.kind) &&
               std::ranges::all_of(row.marks, [&](SkyMark mark) { return spoilers.shows(mark.symbol); });
    });
}

bool printShows(const Spoilers& spoilers, const BaseTile& tile)
{
    const auto shows = [&](const BaseMark& mark) {
        return (mark.kind != BaseMarkKind::JoinsAbove || spoilers.shows(Mechanic::UprightRooms)) &&
               (mark.effects.size() < 2 || spoilers.shows(Mechanic::TwoEffectRooms)) &&
               std::ranges::all_of(mark.effects, [&](RoomType type) { return spoilers.shows(type); });
    };
    return std::ranges::all_of(tile.rows, [&](const auto& row) { return std::ranges::all_of(row, shows); });
}

bool printShows(const Spoilers& spoilers, const City& city)
{
    return spoilers.shows(city.ability);
}

int chapterNeededBy(const Tile& tile)
{
    return std::visit(
        [](const auto& face) {
            Spoilers spoilers;
            spoilers.openChapter(face.chapter);
            while (!printShows(spoilers, face) && spoilers.chapter() < finalChapter) {
                spoilers.openChapter(spoilers.chapter() + 1);
            }
            return spoilers.chapter();
        },
        tile.face);
}

template <typename Face>
void appendTiles(Tiles& tiles, TileKind kind, const std::vector<Face>& faces)
{
    for (const Face& face : faces) {
        tiles.push_back({kind, face});
    }
}

} // namespace

const std::string& Tile::id() const
{
    return std::visit([](const auto& printed) -> const std::string& { return printed.id; }, face);
}

bool Tile::standsFor(const Tile& other) const
{
    return kind == other.kind && lowerCase(id()) == lowerCase(other.id());
}

Tiles tilesOf(const Catalogue& catalogue)
{
    Tiles tiles;
    appendTiles(tiles, TileKind::Sky, catalogue.sky);
    appendTiles(tiles, TileKind::Top, catalogue.tops);
    appendTiles(tiles, TileKind::Bottom, catalogue.bottoms);
    appendTiles(tiles, TileKind::City, catalogue.cities);
    return tiles;
}

Catalogue catalogueOf(const Tiles& tiles)
{
    Catalogue catalogue;
    for (const Tile& tile : tiles) {
        switch (tile.kind) {
        case TileKind::Sky: catalogue.sky.push_back(std::get<SkyTile>(tile.face)); break;
        case TileKind::Top: catalogue.tops.push_back(std::get<BaseTile>(tile.face)); break;
        case TileKind::Bottom: catalogue.bottoms.push_back(std::get<BaseTile>(tile.face)); break;
        case TileKind::City: catalogue.cities.push_back(std::get<City>(tile.face)); break;
        }
    }
    return catalogue;
}

std::optional<Tile> versionIn(const Tiles& tiles, const Tile& tile)
{
    const auto found = std::ranges::find_if(tiles, [&](const Tile& other) { return other.standsFor(tile); });
    return found == tiles.end() ? std::nullopt : std::optional{*found};
}

void removeVersionOf(Tiles& tiles, const Tile& tile)
{
    std::erase_if(tiles, [&](const Tile& other) { return other.standsFor(tile); });
}

std::optional<Tile> builtInVersionOf(const Tile& tile)
{
    static const Tiles builtIn = tilesOf(builtInCatalogue());
    return versionIn(builtIn, tile);
}

Tile withSafeChapter(Tile tile)
{
    const int chapter = chapterNeededBy(builtInVersionOf(tile).value_or(tile));
    std::visit([chapter](auto& face) { face.chapter = chapter; }, tile.face);
    return tile;
}

QString titleOf(const Tile& tile)
{
    const QString id = QString::fromStdString(tile.id());
    switch (tile.kind) {
    case TileKind::Sky:
        return id == u"satellite" ? QCoreApplication::translate("Tile", "Satellite tile")
                                  : QCoreApplication::translate("Tile", "Sky tile %1").arg(id);
    case TileKind::Top: return QCoreApplication::translate("Tile", "Base %1, upper tile").arg(id);
    case TileKind::Bottom: return QCoreApplication::translate("Tile", "Base %1, lower tile").arg(id);
    case TileKind::City: break;
    }
    return QCoreApplication::translate("Tile", "City: %1").arg(wording::nameOf(std::get<City>(tile.face)));
}

std::string idFromName(const QString& name)
{
    constexpr int longest = 32;
    static const QRegularExpression accents{QStringLiteral("\\p{Mn}")};
    static const QRegularExpression gaps{QStringLiteral("[^a-z0-9]+")};
    // Decomposition takes the accent off every Polish letter but this one.
    QString plain =
        name.toLower().replace(u'ł', u'l').normalized(QString::NormalizationForm_D).remove(accents);
    plain = plain.replace(gaps, QStringLiteral(" ")).trimmed().left(longest).trimmed().replace(u' ', u'-');
    return plain.isEmpty() ? "mine" : plain.toStdString();
}

std::pair<int, int> anchorOf(const BaseTile& tile, int row, int column)
{
    const BaseMarkKind kind = tile.rows[indexOf(row)][indexOf(column)].kind;
    if (kind == BaseMarkKind::JoinsLeft && column > 0) {
        return anchorOf(tile, row, column - 1);
    }
    return kind == BaseMarkKind::JoinsAbove && row > 0 ? anchorOf(tile, row - 1, column)
                                                       : std::pair{row, column};
}

} // namespace skylog
