#include "ui/board/picture/board_colours.h"

#include <QPalette>

#include <array>

namespace skylog {

const BoardColours& coloursOf(BoardLook look)
{
    static const BoardColours night{.panel = 0x141925,
                                    .ink = 0xf2f5fb,
                                    .faintInk = 0x9aa5bd,
                                    .halo = 0x0a0d15,
                                    .skyTop = 0x10142e,
                                    .skyBottom = 0x27497a,
                                    .grid = {255, 255, 255, 26},
                                    .earth = 0x2b211c,
                                    .unexcavated = {36, 27, 22, 135},
                                    .slot = 0x242c3f,
                                    .researchSlot = 0x16402c,
                                    .researchInk = 0x9af2bf,
                                    .mark = 0xffe066,
                                    .highlight = 0x5fe8f5,
                                    .danger = 0xff7b70};
    static const BoardColours day{.panel = 0xe9edf4,
                                  .ink = 0x141925,
                                  .faintInk = 0x505a70,
                                  .halo = 0xffffff,
                                  .skyTop = 0x8fb4e6,
                                  .skyBottom = 0xdcedfb,
                                  .grid = {20, 40, 80, 40},
                                  .earth = 0xc9b298,
                                  .unexcavated = {214, 196, 174, 150},
                                  .slot = 0xd3dae7,
                                  .researchSlot = 0xbfe8cf,
                                  .researchInk = 0x0b4a28,
                                  .mark = 0x2a1fb8,
                                  .highlight = 0x00707d,
                                  .danger = 0xb8141f};
    return look == BoardLook::Dark ? night : day;
}

BoardLook lookOf(const QPalette& palette)
{
    return palette.window().color().lightness() < 128 ? BoardLook::Dark : BoardLook::Light;
}

QColor colourOf(RoomType type)
{
    constexpr std::array<QRgb, roomTypes.size()> byType{0xe0b020, 0x1f9152, 0xc4342f, 0x2b6fd6, 0x8a55c4};
    return byType[indexOf(type)];
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace skylog
