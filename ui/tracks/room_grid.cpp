#include "ui/tracks/room_grid.h"

#include "core/player/track_play.h"
#include "core/record/notation.h"
#include "core/wording/landmarks.h"
#include "ui/board/picture/shapes.h"
#include "ui/board/picture/symbols.h"
#include "ui/tracks/key_button.h"

#include <QAbstractButton>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

/// The letters lie above the spaces, and the rows' numbers to their left.
QRectF rectOfSpace(const QSizeF& grid, Space space)
{
    const double edge = theme::scaled(18);
    const double width = (grid.width() - edge) / columnCount;
    const double height = std::min((grid.height() - edge) / baseRowCount, width * 1.05);
    const QRectF whole{edge + (width * static_cast<double>(indexOf(columnOf(space)))),
                       edge + (height * (rowOf(space) - 1)), width, height};
    return inset(whole, theme::scaled(2));
}

} // namespace

class RoomGrid::RoomButton : public QAbstractButton {
public:
    RoomButton(TrackPlay& play, const Room& room, QWidget* grid)
        : QAbstractButton(grid), play_(play), room_(room)
    {
        setObjectName(QString::fromStdString("room-" + spell(room.anchor)));
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        connect(this, &QAbstractButton::clicked, &play, [this] {
            RoomDraft draft = play_.room();
            draft.pick(play_.rules(), room_.anchor);
            play_.setRoom(draft);
        });
    }

    void present()
    {
        const RoomQuery& query = play_.room().query();
        const std::vector<Space> spaces = spacesOf(play_.rules(), query);
        chosen_ = std::ranges::count(query.rooms, room_.anchor) > 0;
        dimmed_ = !chosen_ && !query.rooms.empty() && !canJoin(play_.rules(), query, room_);
        dice_.clear();
        for (std::size_t index = 0; index < spaces.size(); ++index) {
            if (room_.spaces.contains(spaces[index])) {
                const bool isRobot = std::cmp_less_equal(spaces.size() - index, query.robots);
                dice_.push_back({{isRobot ? DieColour::Robot : DieColour::Unknown,
                                  index < query.dice.size() ? query.dice[index] : Pips{}},
                                 spaces[index]});
            }
        }
        setAccessibleName(wording::landmark(play_.rules(), room_));
        update();
    }

    void arrange()
    {
        QRectF whole;
        for (const Space space : room_.spaces) {
            whole |= rectOfSpace(parentWidget()->size(), space);
        }
        setGeometry(whole.toRect());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const auto local = [this](Space space) {
            return rectOfSpace(parentWidget()->size(), space).translated(-pos());
        };
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(dimmed_ ? 0.45 : 1);
        const QRectF first = local(room_.anchor);
        const double corner = cornerOf(first);
        fillRounded(painter, rect(), corner, roomBrush(rect(), room_.effects));
        paintRoomIcons(painter, first.translated(QRectF{rect()}.center() - first.center()), room_.effects);
        for (const Place& placed : dice_) {
            paintDie(painter, inset(local(placed.space), first.height() * 0.12), placed.die,
                     placed.die.pips == 0 ? DieLook::Ghost : DieLook::Solid);
        }
        if (chosen_) {
            strokeRounded(painter, inset(rect(), 1.5), corner, QPen{theme::colour(Colour::Text), 3});
            paintFocus(painter, *this);
            return;
        }
        paintCost(painter, first.translated(0, height() - first.bottom()), room_.cost);
        paintModifier(painter, first.translated(QRectF{rect()}.bottomRight() - first.bottomRight()),
                      room_.modifier);
        paintFocus(painter, *this);
    }

private:
    TrackPlay& play_;
    Room room_;
    std::vector<Place> dice_;
    bool chosen_ = false;
    bool dimmed_ = false;
};

RoomGrid::RoomGrid(TrackPlay& play, QWidget* parent) : QWidget(parent), play_(play)
{
    for (const Room& room : play.rules().board().rooms()) {
        buttons_.push_back(new RoomButton(play, room, this));
    }
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void RoomGrid::present()
{
    std::ranges::for_each(buttons_, &RoomButton::present);
    update();
}

QSize RoomGrid::minimumSizeHint() const
{
    return {theme::scaled(250), theme::scaled(270)};
}

void RoomGrid::resizeEvent(QResizeEvent* /*event*/)
{
    std::ranges::for_each(buttons_, &RoomButton::arrange);
}

void RoomGrid::paintEvent(QPaintEvent* /*event*/)
{
    if (!play_.hasGame()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double edge = theme::scaled(18);
    const auto label = [&](const QRectF& area, const QString& text, bool lit) {
        paintLabel(painter, area, text, theme::scaled(14),
                   theme::colour(lit ? Colour::Accent : Colour::Muted));
    };
    for (const Column column : allColumns) {
        const QRectF top = rectOfSpace(size(), spaceAt(column, 1));
        label({top.left(), 0, top.width(), edge}, QString::fromStdString(spell(column)),
              play_.room().column() == column);
    }
    for (int row = 1; row <= baseRowCount; ++row) {
        const QRectF left = rectOfSpace(size(), spaceAt(Column::A, row));
        label({0, left.top(), edge - theme::scaled(4), left.height()}, QString::number(row), false);
    }
    painter.setOpacity(0.35);
    for (const Space space : play_.rules().board().guns()) {
        paintGun(painter, rectOfSpace(size(), space));
    }
    for (const Space space : play_.rules().board().tunnels()) {
        paintTunnel(painter, rectOfSpace(size(), space));
    }
}

} // namespace skylog
