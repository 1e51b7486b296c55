#include "ui/table/surface/surface_plan.h"

#include "ui/common/theme.h"

#include <algorithm>

namespace skylog {

bool isRoomy(const QSize& surface)
{
    return surface.width() > surface.height() && surface.height() >= theme::scaled(770);
}

SurfacePlan planSurface(const QSize& size, const SurfaceNeeds& needs)
{
    const int gap = theme::scaled(8);
    const QRect area = QRect{{}, size}.adjusted(gap, gap, -gap, -gap);
    SurfacePlan plan;
    plan.buttons = area.adjusted(0, area.height() - needs.buttonHeight, 0, 0);
    plan.column = area.adjusted(0, 0, 0, -needs.buttonHeight - gap);
    if (needs.farView) {
        return plan;
    }
    if (size.height() > size.width()) {
        const int boardHeight = std::max(plan.column.height() / 2, plan.column.height() - theme::scaled(600));
        plan.board = {area.topLeft(), QSize{area.width(), boardHeight}};
        plan.column.setTop(plan.board.bottom() + 1 + gap);
        if (needs.side) {
            const int boardWidth =
                std::min(needs.boardWidthForHeight(boardHeight), area.width() - theme::scaled(270));
            plan.side = plan.board.adjusted(boardWidth + gap, 0, 0, 0);
            plan.board.setWidth(boardWidth);
        }
        return plan;
    }
    const int boardWidth =
        std::min(needs.boardWidthForHeight(area.height()), area.width() * (needs.side ? 40 : 52) / 100);
    plan.board = {area.topLeft(), QSize{boardWidth, area.height()}};
    plan.column.setLeft(plan.board.right() + 1 + gap);
    plan.buttons.setLeft(plan.column.left());
    if (needs.side) {
        const int sideWidth = plan.column.width() * 37 / 100;
        plan.side = plan.column.adjusted(plan.column.width() - sideWidth, 0, 0, 0);
        plan.column.setRight(plan.side.left() - 1 - gap);
    }
    return plan;
}

} // namespace skylog
