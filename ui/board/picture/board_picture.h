#pragma once

#include "core/rules/rules.h"
#include "ui/board/picture/board_overlay.h"

#include <QRectF>

#include <cstdint>

class QPainter;

namespace skylog {

/// A band of the board, at its full width. The default is all of it.
struct BoardCrop {
    int firstSkyRow = 0; ///< 0 includes the mothership's starting place.
    int lastSkyRow = maxSkyRows;
    bool city = true;
    int firstBaseRow = 1;
    int lastBaseRow = baseRowCount;

    static BoardCrop sky(int first, int last) { return {first, last, false, 1, 0}; }
    static BoardCrop base(int first, int last) { return {1, 0, false, first, last}; }
    bool operator==(const BoardCrop&) const = default;
};

enum class BoardLook : std::uint8_t { Dark, Light };

/// A position to draw without a widget: on an image, an SVG or a PDF page.
struct BoardPicture {
    const Rules* rules = nullptr;
    State state;
    BoardOverlay overlay{};
    BoardCrop crop{};
    BoardLook look = BoardLook::Light;
};

/// Width over height at which the picture looks its best.
double naturalAspect(const Rules& rules, const BoardCrop& crop = {});
/// Draws as large as fits, centred in `target`.
void paintBoard(QPainter& painter, const QRectF& target, const BoardPicture& picture);

enum class DieLook : std::uint8_t { Solid, Ghost, Exhausted };

/// Each draws one piece in the largest square within `target`. A die of value 0 shows no pips.
void paintDie(QPainter& painter, const QRectF& target, Die die, DieLook look = DieLook::Solid);
void paintShip(QPainter& painter, const QRectF& target, ShipColour colour);

} // namespace skylog
