#include "ui/board/spot_search.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <limits>

namespace skylog {

Spot spotUnder(const BoardLayout& layout, const State& state, const Spots& marked, const QPointF& point)
{
    Spots under = layout.spots(state);
    std::erase_if(under, [&](const Spot& spot) { return !layout.rectOf(state, spot).contains(point); });
    if (under.empty()) {
        return {};
    }
    // Tokens are listed last, and lie on top.
    std::ranges::reverse(under);
    const Spot top = under.front();
    if (const auto* cell = std::get_if<Cell>(&under.back())) {
        under.emplace_back(cell->column);
    }
    const auto wanted = std::ranges::find_first_of(under, marked);
    return wanted == under.end() ? top : *wanted;
}

Spot markNear(const BoardLayout& layout, const State& state, const Spots& marked, const QPointF& point,
              double reach)
{
    Spot nearest;
    for (const Spot& spot : marked) {
        const QRectF area = layout.rectOf(state, spot);
        const QPointF closest{std::clamp(point.x(), area.left(), area.right()),
                              std::clamp(point.y(), area.top(), area.bottom())};
        if (const double distance = QLineF{point, closest}.length(); !area.isEmpty() && distance < reach) {
            reach = distance;
            nearest = spot;
        }
    }
    return nearest;
}

Spot spotBeside(const BoardLayout& layout, const State& state, const Spot& from, const QPointF& direction)
{
    const QRectF start = layout.rectOf(state, from);
    const QPointF sideways{std::abs(direction.y()), std::abs(direction.x())};
    Spot nearest = from;
    double least = std::numeric_limits<double>::max();
    for (const Spot& spot : layout.spots(state)) {
        const QRectF area = layout.rectOf(state, spot);
        const QPointF offset = area.center() - start.center();
        const double ahead = QPointF::dotProduct(offset, direction);
        const double aside = std::abs(QPointF::dotProduct(offset, sideways));
        const double cost = ahead + (3 * aside);
        if (ahead > layout.unit() * 0.6 && cost < least) {
            least = cost;
            nearest = spot;
        }
    }
    return nearest;
}

} // namespace skylog
