#include "core/wording/names.h"
#include "ui/board/picture/layers.h"
#include "ui/board/picture/shapes.h"
#include "ui/board/picture/symbols.h"

#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>

#include <cstdlib>

namespace skylog {
namespace {

void paintSkyGrid(const Scene& scene)
{
    QPainter& painter = scene.painter;
    const QRectF sky = scene.layout.sky();
    QLinearGradient air{sky.topLeft(), sky.bottomLeft()};
    air.setStops({{0, scene.colours.skyTop}, {1, scene.colours.skyBottom}});
    painter.fillRect(sky, air);
    for (const Column column : {Column::B, Column::D}) {
        const QRectF lane = scene.layout.letter(column);
        painter.fillRect(QRectF{lane.left(), sky.top(), lane.width(), sky.height()},
                         withAlpha(scene.colours.grid, 11));
    }
    int row = 1;
    for (const SkyTile& tile : scene.rules.setup().sky) {
        for (const SkyRow& printed : tile.rows) {
            const QRectF band = scene.layout.skyRow(row);
            const bool seam = &printed == tile.rows.data();
            painter.setPen(QPen{seam ? withAlpha(scene.colours.grid, 80) : scene.colours.grid,
                                scene.units(seam ? 0.07 : 0.045), Qt::SolidLine, Qt::FlatCap});
            painter.drawLine(band.topLeft(), band.topRight());
            paintLabel(painter, scene.layout.rowNumber(band), QString::number(row), scene.units(0.44),
                       scene.colours.faintInk);
            paintRowAction(painter, scene.layout.action(row), printed.action, scene.colours);
            ++row;
        }
    }
    const QRectF skull = scene.layout.skyRow(scene.rules.board().skullRow());
    painter.fillRect(skull, withAlpha(scene.colours.danger, 30));
}

void paintResearchTrack(const Scene& scene)
{
    const Board& board = scene.rules.board();
    const QRectF start = scene.layout.research(0);
    const QRectF top = scene.layout.research(board.researchTop());
    scene.painter.setPen(QPen{scene.colours.researchSlot, scene.units(0.3)});
    scene.painter.drawLine(start.center(), top.center());
    paintPill(scene.painter, inset(start, scene.units(0.05)), {}, scene.colours.researchSlot, {});
    paintArt(scene.painter, inset(start, scene.units(0.1)), Art::Research);
    int advanced = 0;
    for (const ResearchSpace& space : board.researchTrack()) {
        paintResearchCost(scene.painter, scene.layout.research(++advanced), space.cost, scene.colours);
    }
    strokeRounded(scene.painter, inset(top, scene.units(0.07)), scene.units(0.43),
                  QPen{scene.colours.researchInk, scene.units(0.08)});
}

void paintCity(const Scene& scene)
{
    const Setup& setup = scene.rules.setup();
    const QRectF city = scene.layout.city();
    const QColor colour = setup.damaged ? paint::damagedCity : paint::city;
    scene.painter.fillRect(city, colour);
    paintArt(scene.painter, city, Art::Skyline, ArtFit::Stretched);
    scene.painter.fillRect(scene.layout.letter(Column::A).united(scene.layout.letter(Column::E)),
                           colour.darker(175));
    paintLabel(scene.painter, slice(city, 0.02, 0.62), wording::nameOf(setup.city, setup.damaged),
               scene.units(0.6), paint::white, Qt::AlignLeft);
    for (const Column column : allColumns) {
        paintLabel(scene.painter, scene.layout.letter(column), QChar{u'a' + static_cast<int>(column)},
                   scene.units(0.7), paint::white);
    }
}

void paintDigPath(const Scene& scene)
{
    QPainterPath path{scene.layout.plot(Space{}).center()};
    for (const Space space : allSpaces) {
        path.lineTo(scene.layout.plot(space).center());
    }
    scene.painter.strokePath(path, QPen{paint::tunnel, scene.units(0.7)});
}

/// A room of any shape: its spaces, and a bridge between each pair of neighbours.
QPainterPath outlineOf(const Scene& scene, const Room& room)
{
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (const Space one : room.spaces) {
        const QRectF area = scene.layout.space(one);
        for (const Space other : room.spaces) {
            const int apart = std::abs(rowOf(one) - rowOf(other)) +
                              std::abs(static_cast<int>(columnOf(one)) - static_cast<int>(columnOf(other)));
            if (one <= other && apart <= 1) {
                outline.addRoundedRect(area.united(scene.layout.space(other)), cornerOf(area),
                                       cornerOf(area));
            }
        }
    }
    return outline;
}

void paintRoom(const Scene& scene, const Room& room)
{
    const QPainterPath outline = outlineOf(scene, room);
    scene.painter.fillPath(outline, roomBrush(outline.boundingRect(), room.effects));
    for (const Space space : room.spaces) {
        if (room.spaces.size() > 1) {
            const QRectF socket = scene.layout.die(space);
            fillRounded(scene.painter, socket, cornerOf(socket), QColor{0, 0, 0, 50});
        }
        paintRoomIcons(scene.painter, scene.layout.space(space), room.effects);
    }
}

/// These lie over the earth, since the player plans a dig by them.
void paintRoomNumbers(const Scene& scene, const Room& room)
{
    QRectF last = scene.layout.space(room.anchor);
    for (const Space space : room.spaces) {
        const QRectF area = scene.layout.space(space);
        if (area.left() + area.top() > last.left() + last.top()) {
            last = area;
        }
    }
    scene.painter.setOpacity(scene.state.excavated().containsAll(room.spaces) ? 1 : 0.72);
    paintCost(scene.painter, scene.layout.space(room.anchor), room.cost);
    paintModifier(scene.painter, last, room.modifier);
    scene.painter.setOpacity(1);
}

void paintUnexcavated(const Scene& scene)
{
    const SpaceSet ahead = allSpaces - scene.state.excavated();
    for (const Space space : ahead) {
        scene.painter.fillRect(scene.layout.plot(space).toRect(), scene.colours.unexcavated);
    }
    scene.painter.setPen(
        QPen{withAlpha(scene.colours.ink, 190), scene.units(0.08), Qt::SolidLine, Qt::RoundCap});
    for (const Space space : ahead - SpaceSet{lastSpace}) {
        const QLineF step{scene.layout.plot(space).center(), scene.layout.plot(stepAlong(space, 1)).center()};
        const QPointF along = (step.p2() - step.p1()) / step.length() * scene.units(0.09);
        const QPointF across = along.transposed() * 2;
        scene.painter.drawPolyline(QPolygonF{
            {step.center() - along + across, step.center() + along, step.center() - along - across}});
    }
}

void paintBase(const Scene& scene)
{
    const Board& board = scene.rules.board();
    scene.painter.fillRect(scene.layout.base(), scene.colours.earth);
    paintDigPath(scene);
    for (const Space space : board.guns()) {
        paintGun(scene.painter, scene.layout.space(space));
    }
    for (const Space space : board.tunnels()) {
        paintTunnel(scene.painter, scene.layout.space(space));
    }
    for (const Room& room : board.rooms()) {
        paintRoom(scene, room);
    }
    for (const Space space : spacesIn(Column::A)) {
        paintLabel(scene.painter, scene.layout.rowNumber(scene.layout.plot(space)),
                   QString::number(rowOf(space)), scene.units(0.7), scene.colours.ink);
    }
}

void paintTrack(const Scene& scene, Track track, Art heading)
{
    const auto iconAt = [&](int value) {
        return centredAt(scene.layout.track(track, value).center(), scene.units(0.95), scene.units(0.95));
    };
    paintArt(scene.painter, iconAt(-1), heading);
    for (int value = 0; value <= scene.layout.trackEnd(track); ++value) {
        const QRectF slot = inset(scene.layout.track(track, value), scene.units(0.07));
        const bool loses = track == Track::Damage && value == scene.layout.trackEnd(track);
        fillRounded(scene.painter, slot, scene.units(0.25),
                    loses ? colourOf(RoomType::Fighter) : scene.colours.slot);
        if (loses) {
            paintArt(scene.painter, iconAt(value), Art::Skull);
        } else {
            paintLabel(scene.painter, slot, QString::number(value), scene.units(0.58),
                       scene.colours.faintInk);
        }
    }
}

} // namespace

void paintGround(const Scene& scene)
{
    fillRounded(scene.painter, scene.layout.frame(), scene.units(0.4), scene.colours.panel);
    paintSkyGrid(scene);
    paintResearchTrack(scene);
    paintCity(scene);
    paintBase(scene);
    paintTrack(scene, Track::Energy, Art::Energy);
    paintTrack(scene, Track::Damage, Art::Damage);
}

void paintEarth(const Scene& scene)
{
    paintUnexcavated(scene);
    for (const Room& room : scene.rules.board().rooms()) {
        paintRoomNumbers(scene, room);
    }
}

} // namespace skylog
