#pragma once

#include <QRectF>

#include <cstdint>
#include <functional>
#include <initializer_list>

class QPainter;

namespace skylog {

enum class SpriteKind : std::uint8_t { Art, Die, Ring };

/// Has `draw` fill `target` and no more. On a screen it is called once for each size of a picture, which its
/// kind and `traits` must name in full; a PDF or an SVG gets the vectors.
void paintSprite(QPainter& painter, const QRectF& target, SpriteKind kind,
                 std::initializer_list<qint64> traits,
                 const std::function<void(QPainter&, const QRectF&)>& draw);

} // namespace skylog
