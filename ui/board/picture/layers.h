#pragma once

#include "ui/board/picture/board_colours.h"
#include "ui/board/picture/board_layout.h"

namespace skylog {

/// What each layer of the board is painted from.
struct Scene {
    QPainter& painter;
    const Rules& rules;
    const State& state;
    const BoardOverlay& overlay;
    const BoardLayout& layout;
    const BoardColours& colours;
    double progress = 1; ///< How far the pieces have come along the trail.

    double units(double count) const { return count * layout.unit(); }
};

// From the bottom up.

/// What is printed: it never changes in a game.
void paintGround(const Scene& scene);
/// What is still to dig, and the rooms' numbers: it changes only when the excavator moves.
void paintEarth(const Scene& scene);
/// The mothership, the sky's symbols and the tracks' markers.
void paintFixtures(const Scene& scene);
/// The paths of the last event.
void paintTrail(const Scene& scene);
/// Ships, dice, the excavator and tokens.
void paintPieces(const Scene& scene);
void paintPreview(const Scene& scene);
/// Marked, selected and highlighted spots, and the suggestions.
void paintMarks(const Scene& scene);

/// Every layer above the earth.
void paintPosition(const Scene& scene);

/// A line around a spot, with a halo that parts it from any background.
void paintRing(const Scene& scene, const Spot& spot, const QColor& colour, double width,
               Qt::PenStyle style = Qt::SolidLine);
void paintExcavator(const Scene& scene, const QPointF& centre, Space heading);

} // namespace skylog
