#pragma once

#include "ui/board/board_view.h"
#include "ui/board/ground_cache.h"
#include "ui/board/picture/board_layout.h"

#include <QVariantAnimation>

namespace skylog {

/// Shared by the view's painting and its input.
struct BoardView::Parts {
    std::shared_ptr<const Rules> rules;
    State state;
    BoardOverlay overlay;
    BoardCrop crop;
    GroundCache ground;

    QVariantAnimation travel;
    bool animated = false;

    bool readOnly = false;
    bool draggable = false;
    Spot pointed;
    Spot pressed;
    QPointF pressedAt;
    Spot cursor; ///< Where the arrow keys go on from, after the mouse has left.

    BoardLayout layoutIn(const QRectF& area) const { return {*rules, crop, area}; }
};

} // namespace skylog
