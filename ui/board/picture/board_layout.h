#pragma once

#include "ui/board/picture/board_picture.h"

#include <QRectF>

namespace skylog {

/// Where everything lies when a board is fitted into an area. The rules must outlive it.
class BoardLayout {
public:
    BoardLayout(const Rules& rules, const BoardCrop& crop, const QRectF& area);
    static double naturalAspect(const Rules& rules, const BoardCrop& crop);

    /// The height of a sky row, by which everything else is measured.
    double unit() const { return unit_; }
    /// The part of the area that is drawn on.
    QRectF frame() const { return frame_; }

    /// The five columns of a sky row. A row between two is where a moving mothership is.
    QRectF skyRow(double row) const;
    QRectF sky() const;
    QRectF cell(Cell cell) const;
    QRectF ship(const QPointF& centre) const;
    /// Where ships wait, above the drop points in `row`.
    QRectF hull(double row) const;
    QRectF supply() const;
    QRectF aside() const;
    QRectF action(int row) const;
    QRectF research(int advanced) const;
    /// The gap for the number of the sky or base row that `beside` is in.
    QRectF rowNumber(const QRectF& beside) const;

    QRectF city() const;
    QRectF letter(Column column) const;

    QRectF base() const;
    /// With its share of the earth around it.
    QRectF plot(Space space) const;
    QRectF space(Space space) const;
    QRectF die(Space space) const;
    /// `value` -1 is the track's heading.
    QRectF track(Track track, int value) const;
    int trackEnd(Track track) const;

    /// Empty for a token that is not on show.
    QRectF token(const State& state, int number) const;
    QRectF token(const State& state, int number, const TokenPlace& place) const;
    /// The place of the token that has so many before it on the city.
    QRectF cityToken(int before) const;

    /// Empty for a spot that is not on show.
    QRectF rectOf(const State& state, const Spot& spot) const;
    Spots spots(const State& state) const;

private:
    QRectF inColumn(const QRectF& band, Column column) const;
    QRectF leftOf(const QRectF& band) const;
    QRectF rightOf(const QRectF& band) const;
    QRectF uncropped(const State& state, const Spot& spot) const;

    const Rules* rules_;
    double unit_ = 1;
    double columnWidth_ = 1;
    QPointF origin_; ///< The top left corner of the mothership's hull at the start.
    QRectF frame_;
};

} // namespace skylog
