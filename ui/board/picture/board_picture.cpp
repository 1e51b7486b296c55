#include "ui/board/picture/board_picture.h"

#include "ui/board/picture/layers.h"

#include <QPainter>

namespace skylog {

double naturalAspect(const Rules& rules, const BoardCrop& crop)
{
    return BoardLayout::naturalAspect(rules, crop);
}

void paintPosition(const Scene& scene)
{
    paintFixtures(scene);
    paintTrail(scene);
    paintPieces(scene);
    paintPreview(scene);
    paintMarks(scene);
}

void paintBoard(QPainter& painter, const QRectF& target, const BoardPicture& picture)
{
    const BoardLayout layout{*picture.rules, picture.crop, target};
    const Scene scene{painter,         *picture.rules, picture.state,
                      picture.overlay, layout,         coloursOf(picture.look)};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(layout.frame(), Qt::IntersectClip);
    paintGround(scene);
    paintEarth(scene);
    paintPosition(scene);
    painter.restore();
}

} // namespace skylog
