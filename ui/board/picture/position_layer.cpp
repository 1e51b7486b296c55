#include "core/rules/phases/base.h"
#include "ui/board/picture/layers.h"
#include "ui/board/picture/shapes.h"
#include "ui/board/picture/ship_paths.h"
#include "ui/board/picture/symbols.h"

#include <QPainter>
#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

template <typename Move>
const Move* firstInTrail(const Scene& scene)
{
    const auto& trail = scene.overlay.trail;
    const auto found = std::find_if(trail.begin(), trail.end(),
                                    [](const Effect& effect) { return effect.as<Move>() != nullptr; });
    return found == trail.end() ? nullptr : found->template as<Move>();
}

QPointF partWay(const QPolygonF& stops, double progress)
{
    const double travelled = progress * static_cast<double>(stops.size() - 1);
    const auto leg = static_cast<qsizetype>(travelled);
    if (leg + 1 >= stops.size()) {
        return stops.back();
    }
    return stops[leg] + ((stops[leg + 1] - stops[leg]) * (travelled - static_cast<double>(leg)));
}

double mothershipRow(const Scene& scene)
{
    const auto* move = firstInTrail<MothershipMoved>(scene);
    return move == nullptr ? scene.state.mothership
                           : std::lerp(move->from, scene.state.mothership, scene.progress);
}

bool hasToken(const State& state, Cell cell)
{
    return std::ranges::any_of(state.tokens, [&](const TokenPlace& place) {
        return place.spot == TokenSpot::Sky && place.cell == cell;
    });
}

/// A symbol steps aside for a ship, since the two together are what the player reads.
void paintSkyMarks(const Scene& scene)
{
    Fleet ships = scene.state.ships;
    for (const ShipPath& path : shipPathsOf(scene.overlay.preview)) {
        ships.put(path.cells.back(), path.colour);
    }
    for (int row = scene.state.mothership + 1; row <= scene.rules.board().skyHeight(); ++row) {
        for (const Column column : allColumns) {
            const Cell cell{column, row};
            QRectF area = scene.layout.cell(cell);
            if (ships.occupies(cell)) {
                const double shift = std::min(scene.units(1.4), (area.width() / 2) - scene.units(0.55));
                area.translate(hasToken(scene.state, cell) ? -shift : shift, 0);
            }
            const SkyMark printed = scene.rules.board().mark(cell);
            scene.painter.setOpacity(scene.rules.markAt(scene.state, cell) == printed ? 1 : 0.3);
            paintSkyMark(scene.painter, area, printed);
        }
    }
    scene.painter.setOpacity(1);
}

void paintMothership(const Scene& scene)
{
    const double row = mothershipRow(scene);
    const QRectF dropPoints = scene.layout.skyRow(row);
    if (scene.state.mothership > 0) {
        const QRectF passed = scene.layout.action(1).united(scene.layout.action(scene.state.mothership));
        scene.painter.fillRect(passed.toRect(), withAlpha(scene.colours.panel, 165));
    }
    paintArt(scene.painter, scene.layout.hull(row).united(dropPoints), Art::Mothership, ArtFit::Stretched);
    for (const Column column : allColumns) {
        const QPointF centre{scene.layout.letter(column).center().x(), dropPoints.center().y()};
        fillRounded(scene.painter, centredAt(centre, scene.units(2.3), scene.units(0.72)), scene.units(0.36),
                    QColor{0x16, 0x0a, 0x26});
    }
    const QRectF next = scene.layout.rectOf(scene.state, ActionSpot{scene.state.mothership + 1});
    if (!next.isEmpty()) {
        strokeRounded(scene.painter, inset(next, scene.units(0.04)), scene.units(0.24),
                      QPen{QColor{0xc0, 0x4f, 0xd0}, scene.units(0.09)});
    }
}

void paintMarkers(const Scene& scene)
{
    const auto marker = [&](const QRectF& area, int number, const QColor& colour) {
        const double radius = std::min(area.height() / 2, scene.units(0.45));
        fillRounded(scene.painter, area, radius, colour);
        strokeRounded(scene.painter, area, radius, QPen{scene.colours.ink, scene.units(0.08)});
        if (number >= 0) {
            paintLabel(scene.painter, area, QString::number(number),
                       std::min(area.height() * 0.8, scene.units(0.95)), paint::outline);
        }
    };
    const State& state = scene.state;
    const QRectF research = scene.layout.research(state.research);
    if (state.research > 0) {
        scene.painter.fillRect(research.united(scene.layout.research(0)).toRect(),
                               withAlpha(scene.colours.panel, 130));
    }
    // The marker hides the cost, as on the table: a number on it would be taken for the spaces advanced.
    marker(research, -1, paint::research);
    paintArt(scene.painter, inset(research, scene.units(0.08)), Art::Research);
    marker(scene.layout.track(Track::Energy, state.energy), state.energy, paint::energy);
    marker(scene.layout.track(Track::Damage, std::min(state.damage, scene.layout.trackEnd(Track::Damage))),
           state.damage, paint::damage);
}

void paintWaitingShips(const Scene& scene)
{
    std::vector<ShipColour> waiting;
    for (const ShipColour colour : shipColours) {
        waiting.insert(waiting.end(), static_cast<std::size_t>(scene.state.waiting(colour)), colour);
    }
    const double tokens = scene.units(scene.state.tokensAt(TokenSpot::Mothership).size());
    const QRectF deck = scene.layout.hull(mothershipRow(scene))
                            .adjusted(scene.units(1), scene.units(0.1), -scene.units(1) - tokens, 0);
    const auto count = static_cast<double>(waiting.size());
    const double step = std::min(scene.units(1.7), deck.width() / std::max(1.0, count));
    QPointF centre = deck.center() - QPointF{step * (count - 1) / 2, 0};
    for (const ShipColour colour : waiting) {
        paintShip(scene.painter, centredAt(centre, scene.units(1.5), scene.units(0.94)), colour);
        centre.rx() += step;
    }
}

void paintShipsOffBoard(const Scene& scene)
{
    const QRectF supply = inset(scene.layout.supply(), scene.units(0.08));
    strokeRounded(scene.painter, supply, scene.units(0.25),
                  QPen{withAlpha(scene.colours.faintInk, 110), scene.units(0.05)});
    const QRectF shelf = inset(supply, scene.units(0.1));
    for (int ship = 0; ship < whiteShipsInBox; ++ship) {
        const QRectF place{shelf.left() + (ship % 2 == 0 ? 0 : shelf.width() / 2),
                           ship < 2 ? shelf.top() : shelf.center().y(), shelf.width() / 2,
                           shelf.height() / 2};
        scene.painter.setOpacity(ship < scene.state.whiteSupply() ? 1 : 0.12);
        paintShip(scene.painter, inset(place, scene.units(0.04)), ShipColour::White);
    }
    scene.painter.setOpacity(1);
    if (const auto& banished = scene.state.banished) {
        const QRectF aside = scene.layout.aside();
        const QRectF upper = aside.adjusted(0, 0, 0, -aside.height() / 2);
        paintShip(scene.painter, inset(upper, scene.units(0.08)), banished->colour);
        const QRectF lower = upper.translated(0, upper.height());
        paintArt(scene.painter, slice(lower, 0, 0.5), Art::MothershipIcon);
        paintLabel(scene.painter, slice(lower, 0.5, 1), QString::number(banished->untilRow),
                   scene.units(0.62), scene.colours.ink);
    }
}

void paintFleet(const Scene& scene)
{
    auto paths = scene.progress < 1 ? shipPathsOf(scene.overlay.trail) : std::vector<ShipPath>{};
    for (const Column column : allColumns) {
        for (const ShipColour colour : shipColours) {
            for (const int row : scene.state.ships.rows(column, colour)) {
                const Cell cell{column, row};
                QPolygonF stops;
                const ShipPath* path = pathEndingAt(paths, cell);
                for (const Cell stop : path == nullptr ? std::vector{cell} : path->cells) {
                    stops << scene.layout.cell(stop).center();
                }
                paintShip(scene.painter, scene.layout.ship(partWay(stops, scene.progress)), colour);
            }
        }
    }
}

/// The die hides the room's icon, so a small one shows in the corner.
void paintCornerIcons(const Scene& scene, Space space)
{
    const QRectF area = scene.layout.space(space);
    const QRectF corner{area.topLeft() + QPointF{scene.units(0.08), scene.units(0.1)},
                        QSizeF{scene.units(0.72), scene.units(0.72)}};
    if (const Room* room = scene.rules.board().roomAt(space)) {
        if (room->effects.size() > 1) {
            const double across = area.width() - corner.width() - scene.units(0.16);
            paintArt(scene.painter, corner.translated(across, 0), artOf(room->effects[1]));
        }
        paintArt(scene.painter, corner, artOf(room->effects[0]));
    } else if (scene.rules.board().guns().contains(space)) {
        paintArt(scene.painter, corner, Art::Gun);
    }
}

void paintDice(const Scene& scene)
{
    const State& state = scene.state;
    for (const Space space : state.base.occupied()) {
        const QRectF die = scene.layout.die(space);
        const bool exhausted = state.base.exhausted().contains(space);
        if (exhausted) {
            fillRounded(scene.painter, die, cornerOf(die), withAlpha(paint::outline, 215));
        }
        paintDie(scene.painter, die, state.base.at(space), exhausted ? DieLook::Exhausted : DieLook::Solid);
        if (state.digDie == space || state.excavator == space) {
            const QRectF area = scene.layout.space(space);
            paintArt(scene.painter, {area.topLeft(), QSizeF{scene.units(1.3), scene.units(0.85)}},
                     Art::Excavator);
        } else {
            paintCornerIcons(scene, space);
        }
    }
}

void paintMovingExcavator(const Scene& scene)
{
    const Space end = scene.state.excavator;
    const auto* move = firstInTrail<ExcavatorMoved>(scene);
    QPolygonF stops;
    for (Space space = move == nullptr ? end : move->from; space != end;
         space = stepAlong(space, space < end ? 1 : -1)) {
        stops << scene.layout.plot(space).center();
    }
    stops << scene.layout.plot(end).center();
    paintExcavator(scene, partWay(stops, scene.progress), end);
}

/// A band down the base, with what the column's dice lose at its head.
void paintSabotage(const Scene& scene)
{
    const SpaceSet spaces = activeTokenColumn(scene.state);
    if (!scene.rules.traits().activeTokenPinsColumn || spaces.empty()) {
        return;
    }
    const QRectF letter = scene.layout.letter(columnOf(spaces.first()));
    const QRectF band = scene.layout.plot(spaces.first()) | scene.layout.plot(spaces.last());
    fillRounded(scene.painter, band, scene.units(0.25), withAlpha(scene.colours.danger, 60));
    strokeRounded(scene.painter, band, scene.units(0.25), QPen{scene.colours.halo, scene.units(0.2)});
    strokeRounded(scene.painter, band, scene.units(0.25),
                  QPen{scene.colours.danger, scene.units(0.12), Qt::DashLine});
    paintPill(scene.painter,
              centredAt({letter.center().x() + scene.units(0.9), band.top() - scene.units(0.4)},
                        scene.units(1.1), scene.units(0.7)),
              signedNumber(-1), colourOf(RoomType::Fighter), paint::white);
}

void paintTokens(const Scene& scene)
{
    const State& state = scene.state;
    for (int number = 1; number <= tokenCount; ++number) {
        const QRectF area = scene.layout.token(state, number);
        const TokenPlace& place = state.token(number);
        if (area.isEmpty()) {
            continue;
        }
        scene.painter.setOpacity(place.spot == TokenSpot::Pool ? 0.7 : 1);
        if (scene.rules.traits().skyTokensBlankTheirCell) {
            // Its number means nothing, and would be read as the explosion's.
            paintBlankToken(scene.painter, area, place.faceDown);
        } else {
            paintToken(scene.painter,
                       place.spot == TokenSpot::Active ? inset(area, -scene.units(0.15)) : area, number,
                       place.faceDown);
        }
    }
    scene.painter.setOpacity(1);
    for (const int row : scene.rules.traits().faceDownTokenRows) {
        if (row > state.mothership) {
            const QRectF band = scene.layout.skyRow(row);
            paintToken(scene.painter,
                       centredAt({band.right() - scene.units(0.35), band.center().y()}, scene.units(0.9),
                                 scene.units(0.9)),
                       0, true);
        }
    }
    for (int unseen = 0; unseen < state.tokensToTurnUp; ++unseen) {
        paintToken(scene.painter, scene.layout.cityToken(state.tokensAt(TokenSpot::City).size() + unseen), 0,
                   true);
    }
}

} // namespace

void paintExcavator(const Scene& scene, const QPointF& centre, Space heading)
{
    paintArt(scene.painter, centredAt(centre, scene.units(2.4), scene.units(1.5)), Art::Excavator,
             rowOf(heading) % 2 == 1 ? ArtFit::Mirrored : ArtFit::Within);
}

void paintFixtures(const Scene& scene)
{
    paintSkyMarks(scene);
    paintMothership(scene);
    paintMarkers(scene);
}

void paintPieces(const Scene& scene)
{
    paintWaitingShips(scene);
    paintShipsOffBoard(scene);
    paintFleet(scene);
    paintMovingExcavator(scene);
    paintSabotage(scene);
    paintDice(scene);
    paintTokens(scene);
}

} // namespace skylog
