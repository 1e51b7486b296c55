#pragma once

#include <QRect>

#include <functional>

namespace skylog {

/// Where the parts of the playing surface lie. A part that does not show has an empty rectangle.
struct SurfacePlan {
    QRect board;
    QRect column;
    QRect side;
    QRect buttons;
};

struct SurfaceNeeds {
    bool farView = false;
    bool side = false;
    int buttonHeight = 0;
    std::function<int(int)> boardWidthForHeight;
};

/// True where there is height for more than a laptop shows.
bool isRoomy(const QSize& surface);
SurfacePlan planSurface(const QSize& size, const SurfaceNeeds& needs);

} // namespace skylog
