#pragma once

#include "core/rules/position/pieces.h"
#include "core/rules/position/tiles.h"
#include "ui/board/picture/art.h"
#include "ui/board/picture/board_colours.h"

namespace skylog {

// What is printed on the tiles, one symbol at a time: for the board and for the tile editor.

Art artOf(RoomType type);
Art artOf(ShipColour colour);

/// As high as `cell`, at its centre; void fills it.
void paintSkyMark(QPainter& painter, const QRectF& cell, SkyMark mark);
void paintRowAction(QPainter& painter, const QRectF& area, RowAction action, const BoardColours& colours);
void paintResearchCost(QPainter& painter, const QRectF& area, int cost, const BoardColours& colours);

/// One colour, or two that meet along a slant.
QBrush roomBrush(const QRectF& area, const RoomEffects& effects);
void paintRoomIcons(QPainter& painter, const QRectF& space, const RoomEffects& effects);
/// In the bottom left corner of a space; nothing for 0.
void paintCost(QPainter& painter, const QRectF& space, int cost);
/// In the bottom right corner of a space; nothing for 0.
void paintModifier(QPainter& painter, const QRectF& space, int modifier);
void paintGun(QPainter& painter, const QRectF& space);
void paintTunnel(QPainter& painter, const QRectF& space);
double cornerOf(const QRectF& space);

void paintBlankToken(QPainter& painter, const QRectF& target, bool faceDown);
/// Number 0 is a token that nobody has seen yet.
void paintToken(QPainter& painter, const QRectF& target, int number, bool faceDown);

} // namespace skylog
