#include "ui/board/picture/symbols.h"

#include "ui/board/picture/shapes.h"

#include <QLinearGradient>
#include <QPainter>

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr QColor tealToken{0x0d, 0x5c, 0x66};
constexpr QColor paleToken{0xd2, 0xfb, 0xff};

QRectF discIn(const QRectF& target)
{
    return inset(largestSquareIn(target), target.height() * 0.05);
}

void paintVoid(QPainter& painter, const QRectF& cell)
{
    painter.fillRect(cell, QColor{0x1a, 0x08, 0x10, 225});
    painter.setPen(QPen{QColor{0xff, 0x7b, 0x70, 110}, cell.height() * 0.07});
    constexpr int stripes = 5;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const QRectF band = slice(cell, (stripe + 0.15) / stripes, (stripe + 0.85) / stripes);
        painter.drawLine(band.bottomLeft(), band.topRight());
    }
}

QRectF badgeIn(const QRectF& space, bool atRight)
{
    const double height = std::min(space.height() * 0.4, space.width() * 0.24);
    const double width = height * 1.42;
    const double margin = space.height() * 0.04;
    return {atRight ? space.right() - margin - width : space.left() + margin,
            space.bottom() - margin - height, width, height};
}

} // namespace

Art artOf(RoomType type)
{
    constexpr std::array byType{Art::Energy, Art::Research, Art::Fighter, Art::Robot, Art::Command};
    return byType[indexOf(type)];
}

Art artOf(ShipColour colour)
{
    constexpr std::array byColour{Art::ShipPurple, Art::ShipWhite, Art::ShipOrange};
    return byColour[indexOf(colour)];
}

void paintSkyMark(QPainter& painter, const QRectF& cell, SkyMark mark)
{
    const double height = cell.height();
    const auto draw = [&](Art art, double scale) {
        paintArt(painter, centredAt(cell.center(), height * scale * 1.7, height * scale), art);
    };
    const auto explode = [&](Art art, const QColor& ink) {
        draw(art, 0.95);
        paintLabel(painter, cell, QString::number(mark.number), height * 0.68, ink);
    };
    switch (mark.symbol) {
    case SkySymbol::None: break;
    case SkySymbol::ArrowLeft: draw(Art::ArrowLeft, 0.64); break;
    case SkySymbol::ArrowRight: draw(Art::ArrowRight, 0.64); break;
    case SkySymbol::Mothership: draw(Art::MothershipIcon, 0.8); break;
    case SkySymbol::Explosion: explode(Art::Explosion, paint::outline); break;
    case SkySymbol::RedExplosion: explode(Art::RedExplosion, paint::white); break;
    case SkySymbol::TeleportP: draw(Art::TeleportP, 0.9); break;
    case SkySymbol::TeleportC: draw(Art::TeleportC, 0.96); break;
    case SkySymbol::Void: paintVoid(painter, cell); break;
    }
}

void paintRowAction(QPainter& painter, const QRectF& area, RowAction action, const BoardColours& colours)
{
    const QRectF plate = inset(area, area.height() * 0.05);
    const auto draw = [&](Art art, const QString& amount) {
        fillRounded(painter, plate, plate.height() * 0.25, colours.slot);
        paintArt(painter, inset(slice(plate, 0.03, 0.55), plate.height() * 0.06), art);
        paintLabel(painter, slice(plate, 0.53, 0.98), amount, area.height() * 0.62, colours.ink);
    };
    switch (action.kind) {
    case ActionKind::None: break;
    case ActionKind::White: draw(Art::ShipWhite, signedNumber(action.amount)); break;
    case ActionKind::Excavator: draw(Art::Excavator, signedNumber(-action.amount)); break;
    case ActionKind::Research: draw(Art::Research, signedNumber(-action.amount)); break;
    case ActionKind::Damage: draw(Art::Damage, signedNumber(1)); break;
    case ActionKind::Descend: draw(Art::Descend, QString::number(action.amount)); break;
    case ActionKind::Skull:
        fillRounded(painter, plate, plate.height() * 0.25, colourOf(RoomType::Fighter));
        paintArt(painter, inset(plate, plate.height() * 0.04), Art::Skull);
        break;
    }
}

void paintResearchCost(QPainter& painter, const QRectF& area, int cost, const BoardColours& colours)
{
    paintPill(painter, inset(area, area.height() * 0.07), QString::number(cost), colours.researchSlot,
              colours.researchInk);
}

QBrush roomBrush(const QRectF& area, const RoomEffects& effects)
{
    const QColor first = colourOf(effects[0]);
    if (effects.size() == 1) {
        QLinearGradient shading{area.topLeft(), area.bottomLeft()};
        shading.setStops({{0, first.lighter(108)}, {1, first.darker(118)}});
        return shading;
    }
    const QPointF slant{area.height() * 0.1, area.height() * 0.04};
    QLinearGradient halves{area.center() - slant, area.center() + slant};
    halves.setStops({{0.4, first}, {0.6, colourOf(effects[1])}});
    return halves;
}

void paintRoomIcons(QPainter& painter, const QRectF& space, const RoomEffects& effects)
{
    const double side = std::min(space.height() * 0.7, space.width() * 0.4) * (effects.size() > 1 ? 0.8 : 1);
    QPointF centre =
        space.center() - QPointF{side * (effects.size() - 1) / 2, side * 0.2 * (effects.size() - 1)};
    for (const RoomType type : effects) {
        paintArt(painter, centredAt(centre, side, side), artOf(type));
        centre.rx() += side;
    }
}

void paintCost(QPainter& painter, const QRectF& space, int cost)
{
    if (cost == 0) {
        return;
    }
    const QRectF badge = badgeIn(space, false);
    fillRounded(painter, badge, badge.height() * 0.3, paint::outline);
    paintArt(painter, slice(inset(badge, badge.height() * 0.12), 0, 0.42), Art::Cost);
    paintLabel(painter, slice(badge, 0.42, 0.96), QString::number(cost), badge.height() * 0.8, paint::white);
}

void paintModifier(QPainter& painter, const QRectF& space, int modifier)
{
    if (modifier == 0) {
        return;
    }
    const QRectF badge = badgeIn(space, true);
    fillRounded(painter, badge, badge.height() * 0.3, paint::white);
    paintLabel(painter, badge, signedNumber(modifier), badge.height() * 0.8, paint::outline);
}

double cornerOf(const QRectF& space)
{
    return space.height() * 0.15;
}

void paintGun(QPainter& painter, const QRectF& space)
{
    QLinearGradient shading{space.topLeft(), space.bottomLeft()};
    shading.setStops({{0, paint::gun.lighter(108)}, {1, paint::gun.darker(122)}});
    fillRounded(painter, space, cornerOf(space), shading);
    const double side = std::min(space.height() * 0.7, space.width() * 0.4);
    paintArt(painter, centredAt(space.center(), side, side), Art::Gun);
}

void paintTunnel(QPainter& painter, const QRectF& space)
{
    fillRounded(painter, space, cornerOf(space), paint::tunnel);
    const QRectF rails = centredAt(space.center(), space.width() * 0.76, space.height() * 0.22);
    painter.setPen(QPen{QColor{0x3a, 0x3f, 0x4d}, space.height() * 0.035});
    painter.drawLine(rails.topLeft(), rails.topRight());
    painter.drawLine(rails.bottomLeft(), rails.bottomRight());
    constexpr int sleepers = 6;
    const double overhang = rails.height() * 0.3;
    for (int sleeper = 0; sleeper < sleepers; ++sleeper) {
        const double across = rails.left() + (rails.width() * (sleeper + 0.5) / sleepers);
        painter.drawLine(QPointF{across, rails.top() - overhang}, QPointF{across, rails.bottom() + overhang});
    }
}

void paintBlankToken(QPainter& painter, const QRectF& target, bool faceDown)
{
    const QRectF disc = discIn(target);
    painter.setPen(QPen{faceDown ? paleToken : tealToken, disc.height() * 0.1});
    painter.setBrush(faceDown ? tealToken : paleToken);
    painter.drawEllipse(disc);
}

void paintToken(QPainter& painter, const QRectF& target, int number, bool faceDown)
{
    paintBlankToken(painter, target, faceDown);
    const QRectF disc = discIn(target);
    paintLabel(painter, disc, number == 0 ? QStringLiteral("?") : QString::number(number),
               disc.height() * 0.72, faceDown ? paleToken : paint::outline);
}

} // namespace skylog
