#include "ui/learn/course/box_picture.h"

#include "ui/board/picture/art.h"
#include "ui/board/picture/board_picture.h"
#include "ui/common/theme.h"

#include <QPainter>

#include <algorithm>

namespace skylog {
namespace {

// Each scene is drawn on a square of this size, and scaled to fit.
constexpr double sceneSize = 500;

void writeOn(QPainter& painter, const QRectF& area, const QString& text, Colour ink)
{
    QFont font = theme::font(Type::Strong);
    font.setPixelSize(18);
    painter.setFont(font);
    painter.setPen(theme::colour(ink));
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, text);
}

void paintSlab(QPainter& painter, const QRectF& area, Colour fill, Colour edge)
{
    painter.setPen(QPen(theme::colour(edge), 2.5));
    painter.setBrush(theme::colour(fill));
    painter.drawRoundedRect(area, 9, 9);
}

void paintPadlock(QPainter& painter, QPointF centre)
{
    painter.setPen(QPen(theme::colour(Colour::Warning), 5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(centre + QPointF(-11, -26), QSizeF(22, 34)), 11, 11);
    paintSlab(painter, {centre + QPointF(-18, -7), QSizeF(36, 28)}, Colour::Warning, Colour::Warning);
}

/// The square for one of `count` pieces in a centred row.
QRectF placeInRow(int index, int count, double top)
{
    constexpr double pitch = 80;
    return {((sceneSize - (count * pitch)) / 2) + (index * pitch) + 8, top, 64, 64};
}

void paintWorkers(QPainter& painter, double top)
{
    for (int index = 0; index < workerCount; ++index) {
        paintDie(painter, placeInRow(index, workerCount, top),
                 {index < greyDiceInBox ? DieColour::Grey : DieColour::White, Pips{index + 2}});
    }
}

void paintShips(QPainter& painter, ShipColour colour, int count, double top)
{
    for (int index = 0; index < count; ++index) {
        paintShip(painter, placeInRow(index, count, top), colour);
    }
}

} // namespace

void BoxPicture::setScene(BoxScene scene)
{
    scene_ = scene;
    update();
}

void BoxPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const double side = std::min(width(), height());
    painter.translate((width() - side) / 2, (height() - side) / 2);
    painter.scale(side / sceneSize, side / sceneSize);
    if (scene_ == BoxScene::SealedPacks) {
        paintSealedPacks(painter);
    } else {
        paintPieces(painter);
    }
}

void BoxPicture::paintSealedPacks(QPainter& painter)
{
    paintSlab(painter, {20, 30, 460, 440}, Colour::Card, Colour::Border);
    paintSlab(painter, {45, 55, 410, 150}, Colour::Raised, Colour::Research);
    paintWorkers(painter, 75);
    writeOn(painter, {45, 150, 410, 45}, tr("Loose tiles and pieces: take out"), Colour::Research);
    for (int pack = 0; pack < 4; ++pack) {
        const QRectF area(45 + (pack * 105), 235, 95, 150);
        paintSlab(painter, area, Colour::Raised, Colour::Warning);
        paintPadlock(painter, area.center());
    }
    writeOn(painter, {45, 395, 410, 60}, tr("Campaign packs: leave sealed"), Colour::Warning);
}

void BoxPicture::paintPieces(QPainter& painter)
{
    const auto caption = [&painter](double left, double top, double width, const QString& text) {
        writeOn(painter, {left, top + 66, width, 46}, text, Colour::Muted);
    };
    paintWorkers(painter, 10);
    caption(0, 10, sceneSize, tr("3 grey dice and 2 white"));
    paintShips(painter, ShipColour::Purple, purpleShipsInBox, 130);
    caption(0, 130, sceneSize, tr("5 purple ships"));
    paintShips(painter, ShipColour::White, whiteShipsInBox, 250);
    caption(0, 250, sceneSize, tr("4 white ships"));

    constexpr double top = 375;
    paintArt(painter, {30, top, 100, 64}, Art::Excavator);
    caption(0, top, 160, tr("the excavator"));
    double left = 235;
    for (const Colour marker : {Colour::Research, Colour::Energy, Colour::Damage}) {
        painter.setPen(QPen(theme::colour(Colour::Text), 2.5));
        painter.setBrush(theme::colour(marker));
        painter.drawEllipse(QRectF(left, top + 10, 44, 44));
        left += 75;
    }
    caption(180, top, 305, tr("3 markers: research, energy and damage"));
}

} // namespace skylog
