#pragma once

#include "ui/tiles/tile.h"
#include "ui/tiles/tile_form.h"

#include <QCoreApplication>

namespace skylog {

class Box;

/// What can be changed on the box's current tile. Only what the player has opened is offered.
class TileFields {
    Q_DECLARE_TR_FUNCTIONS(TileFields)

public:
    explicit TileFields(Box& box) : box_(&box) {}

    Fields ofPlace(int row, int column) const;
    Fields ofTile() const;

private:
    Fields ofSkyCell(std::size_t row, std::size_t column) const;
    Fields ofAction(std::size_t row) const;
    Fields ofBaseSpace(int row, int column) const;
    std::vector<BaseMark> openedBaseMarks() const;
    Fields ofCity(const City& city) const;
    ListField baseList(const QString& caption, TileKind kind, std::string City::* base) const;

    Box* box_;
};

} // namespace skylog
