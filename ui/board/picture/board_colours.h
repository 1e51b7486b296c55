#pragma once

#include "ui/board/picture/board_picture.h"

#include <QColor>

class QPalette;

namespace skylog {

/// What changes between the night board and the day board.
struct BoardColours {
    QColor panel;
    QColor ink;
    QColor faintInk;
    QColor halo; ///< Under a line, so that it shows on anything.
    QColor skyTop;
    QColor skyBottom;
    QColor grid;
    QColor earth;
    QColor unexcavated;
    QColor slot; ///< An empty space of a track.
    QColor researchSlot;
    QColor researchInk;
    QColor mark;
    QColor highlight;
    QColor danger;
};

const BoardColours& coloursOf(BoardLook look);
BoardLook lookOf(const QPalette& palette);

/// The colours of the real pieces, which are the same in both looks.
namespace paint {
inline constexpr QColor outline{0x10, 0x13, 0x1c};
inline constexpr QColor white{0xff, 0xff, 0xff};
inline constexpr QColor gun{0x84, 0x8c, 0x9c};
inline constexpr QColor tunnel{0x0b, 0x0c, 0x10};
inline constexpr QColor energy{0xf2, 0xc2, 0x30};
inline constexpr QColor research{0x4b, 0xe0, 0x8c};
inline constexpr QColor damage{0xff, 0x7b, 0x70};
inline constexpr QColor city{0x3d, 0x5f, 0x86};
inline constexpr QColor damagedCity{0xb8, 0x4e, 0x0a};
} // namespace paint

QColor colourOf(RoomType type);
QColor withAlpha(QColor colour, int alpha);

} // namespace skylog
