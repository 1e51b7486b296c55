#include "ui/board/picture/board_layout.h"

#include "ui/board/picture/shapes.h"

#include <algorithm>

namespace skylog {
namespace {

// In sky rows.
constexpr double edge = 0.25;
constexpr double trackWidth = 1.55;
constexpr double numberWidth = 0.85;
constexpr double actionWidth = 2.7;
constexpr double actionGap = 0.15;
constexpr double besideColumns = edge + trackWidth + numberWidth + actionGap + actionWidth + edge;
constexpr double narrowestColumn = 3.3;
constexpr double naturalColumn = 3.8;
constexpr double widestColumn = 4.4;
constexpr double hullHeight = 1.15;
constexpr double cityHeight = 1.05;
constexpr double letterHeight = 0.85;
constexpr double baseRowHeight = 2.1;

struct Band {
    double top;
    double bottom;
};

/// From the top of the mothership's hull at the start.
Band bandOf(const Rules& rules, const BoardCrop& crop)
{
    const int rows = rules.board().skyHeight();
    const double cityTop = hullHeight + 1 + rows;
    const double baseTop = cityTop + cityHeight + letterHeight;
    const bool hasSky = crop.firstSkyRow <= std::min(crop.lastSkyRow, rows);
    const bool hasBase = crop.firstBaseRow <= crop.lastBaseRow;
    Band band{cityTop, baseTop};
    if (hasSky) {
        band.top = crop.firstSkyRow <= 0 ? -edge : hullHeight + crop.firstSkyRow;
    } else if (hasBase && !crop.city) {
        band.top = baseTop + ((crop.firstBaseRow - 1) * baseRowHeight);
    }
    if (hasBase) {
        band.bottom = baseTop + (std::min(crop.lastBaseRow, baseRowCount) * baseRowHeight) +
                      (crop.lastBaseRow >= baseRowCount ? edge : 0);
    } else if (hasSky && !crop.city) {
        band.bottom = hullHeight + 1 + std::min(crop.lastSkyRow, rows);
    }
    return band;
}

} // namespace

BoardLayout::BoardLayout(const Rules& rules, const BoardCrop& crop, const QRectF& area) : rules_(&rules)
{
    const Band band = bandOf(rules, crop);
    const double height = band.bottom - band.top;
    unit_ = std::max(0.01, std::min(area.height() / height,
                                    area.width() / (besideColumns + (columnCount * narrowestColumn))));
    columnWidth_ = std::min(widestColumn * unit_, (area.width() - (besideColumns * unit_)) / columnCount);
    frame_ = centredAt(area.center(), (besideColumns * unit_) + (columnCount * columnWidth_), height * unit_);
    origin_ = frame_.topLeft() + (QPointF{edge + trackWidth + numberWidth, -band.top} * unit_);
}

double BoardLayout::naturalAspect(const Rules& rules, const BoardCrop& crop)
{
    const Band band = bandOf(rules, crop);
    return (besideColumns + (columnCount * naturalColumn)) / (band.bottom - band.top);
}

QRectF BoardLayout::inColumn(const QRectF& band, Column column) const
{
    return {origin_.x() + (static_cast<int>(column) * columnWidth_), band.top(), columnWidth_, band.height()};
}

QRectF BoardLayout::leftOf(const QRectF& band) const
{
    return {frame_.left() + (edge * unit_), band.top(), trackWidth * unit_, band.height()};
}

QRectF BoardLayout::rightOf(const QRectF& band) const
{
    return {frame_.right() - ((edge + actionWidth) * unit_), band.top(), actionWidth * unit_, band.height()};
}

QRectF BoardLayout::skyRow(double row) const
{
    return {origin_.x(), origin_.y() + ((hullHeight + row) * unit_), columnCount * columnWidth_, unit_};
}

QRectF BoardLayout::sky() const
{
    return hull(0).united(skyRow(rules_->board().skyHeight()));
}

QRectF BoardLayout::cell(Cell cell) const
{
    return inColumn(skyRow(cell.row), cell.column);
}

QRectF BoardLayout::ship(const QPointF& centre) const
{
    return centredAt(centre, 1.75 * unit_, 1.1 * unit_);
}

QRectF BoardLayout::hull(double row) const
{
    return skyRow(row).adjusted(0, -hullHeight * unit_, 0, -unit_);
}

QRectF BoardLayout::supply() const
{
    return rightOf(hull(0).united(skyRow(0)));
}

QRectF BoardLayout::aside() const
{
    return leftOf(hull(0).united(skyRow(0))).adjusted(0, 0, numberWidth * unit_ * 0.8, 0);
}

QRectF BoardLayout::action(int row) const
{
    return rightOf(skyRow(row));
}

QRectF BoardLayout::research(int advanced) const
{
    const auto spaces = rules_->board().researchTrack();
    if (advanced == 0) {
        const bool afterCitySpace = spaces.front().skyRow == 0;
        return leftOf(afterCitySpace ? letter(Column::A) : city());
    }
    const int row = spaces[static_cast<std::size_t>(advanced - 1)].skyRow;
    return leftOf(row == 0 ? city() : skyRow(row));
}

QRectF BoardLayout::rowNumber(const QRectF& beside) const
{
    return {origin_.x() - (numberWidth * unit_), beside.top(), numberWidth * unit_, beside.height()};
}

QRectF BoardLayout::city() const
{
    QRectF band = skyRow(rules_->board().skyHeight() + 1);
    band.setHeight(cityHeight * unit_);
    return band;
}

QRectF BoardLayout::letter(Column column) const
{
    return inColumn({0, city().bottom(), 1, letterHeight * unit_}, column);
}

QRectF BoardLayout::base() const
{
    return {origin_.x(), letter(Column::A).bottom(), columnCount * columnWidth_,
            baseRowCount * baseRowHeight * unit_};
}

QRectF BoardLayout::plot(Space space) const
{
    const double height = baseRowHeight * unit_;
    return inColumn({0, base().top() + ((rowOf(space) - 1) * height), 1, height}, columnOf(space));
}

QRectF BoardLayout::space(Space space) const
{
    return inset(plot(space), 0.13 * unit_);
}

QRectF BoardLayout::die(Space space) const
{
    const double side = std::min(1.62 * unit_, 0.43 * columnWidth_);
    return centredAt(plot(space).center(), side, side);
}

int BoardLayout::trackEnd(Track track) const
{
    return track == Track::Energy ? rules_->board().maxEnergy() : rules_->board().damageLimit();
}

QRectF BoardLayout::track(Track track, int value) const
{
    QRectF strip = track == Track::Energy ? leftOf(base()) : rightOf(base());
    strip.setWidth(trackWidth * unit_);
    const int end = trackEnd(track);
    const double step = strip.height() / (end + 2);
    // Energy rises, and damage sinks towards the loss.
    const int below = track == Track::Energy && value >= 0 ? end - value : value;
    return {strip.left(), strip.top() + ((below + 1) * step), strip.width(), step};
}

QRectF BoardLayout::cityToken(int before) const
{
    return centredAt({city().right() - ((before + 0.7) * unit_), city().center().y()}, unit_, unit_);
}

QRectF BoardLayout::token(const State& state, int number) const
{
    return token(state, number, state.token(number));
}

QRectF BoardLayout::token(const State& state, int number, const TokenPlace& place) const
{
    const auto at = [&](double x, double y) { return centredAt({x, y}, unit_, unit_); };
    const auto lowerNumbers = BitSet<int>::fromBits((1U << static_cast<unsigned>(number)) - 1);
    const int before = (state.tokensAt(place.spot) & lowerNumbers).size();
    const double tray = rightOf(base()).right() - (unit_ / 2);
    switch (place.spot) {
    case TokenSpot::Box: break;
    case TokenSpot::Pool:
        // Tokens that lie unseen beside the sky are not in the tray.
        return rules_->traits().faceDownTokenRows.empty()
                   ? at(tray, base().top() + ((number + 1.5) * 1.1 * unit_))
                   : QRectF{};
    case TokenSpot::Active: return at(tray, base().top() + ((before + 0.7) * unit_));
    case TokenSpot::Sky: {
        // Near the middle, so that its column is never in doubt, unless a ship is there.
        const QRectF area = cell(place.cell);
        return at(state.ships.occupies(place.cell) ? area.right() - (0.55 * unit_)
                                                   : area.center().x() + (0.8 * unit_),
                  area.center().y());
    }
    case TokenSpot::Base:
        return at(space(place.space).right() - (0.45 * unit_), space(place.space).top() + (0.45 * unit_));
    case TokenSpot::City: return cityToken(before);
    case TokenSpot::Mothership: {
        const QRectF deck = hull(state.mothership);
        return at(deck.right() - ((before + 1) * unit_), deck.center().y());
    }
    case TokenSpot::Track:
        return at(tray, track(Track::Damage, std::max(0, trackEnd(Track::Damage) - number + 1)).center().y());
    }
    return {};
}

QRectF BoardLayout::uncropped(const State& state, const Spot& spot) const
{
    const Board& board = rules_->board();
    const auto within = [](int value, int least, int most) { return value >= least && value <= most; };
    return std::visit(
        Overloaded{[](std::monostate) { return QRectF{}; }, [&](Space it) { return plot(it); },
                   [&](Cell it) {
                       return within(it.row, state.mothership, board.skyHeight()) ? cell(it) : QRectF{};
                   },
                   [&](Column it) { return letter(it); },
                   [&](ResearchSpot it) {
                       return within(it.advanced, 0, board.researchTop()) ? research(it.advanced) : QRectF{};
                   },
                   [&](ActionSpot it) {
                       const bool printed = within(it.row, 1, board.skyHeight()) &&
                                            board.skyRow(it.row).action.kind != ActionKind::None;
                       return printed ? action(it.row) : QRectF{};
                   },
                   [&](NumberedToken it) {
                       return within(it.number, 1, tokenCount) ? token(state, it.number) : QRectF{};
                   },
                   [&](TrackSpot it) {
                       return within(it.value, 0, trackEnd(it.track)) ? track(it.track, it.value) : QRectF{};
                   },
                   [&](Fixture it) {
                       if (it == Fixture::Mothership) {
                           return hull(state.mothership);
                       }
                       return it == Fixture::Supply ? supply() : city();
                   }},
        spot);
}

QRectF BoardLayout::rectOf(const State& state, const Spot& spot) const
{
    const QRectF area = uncropped(state, spot);
    return !area.isEmpty() && frame_.contains(area.center()) ? area : QRectF{};
}

Spots BoardLayout::spots(const State& state) const
{
    Spots all{Fixture::Mothership, Fixture::Supply};
    for (int row = 0; row <= rules_->board().skyHeight(); ++row) {
        for (const Column column : allColumns) {
            all.emplace_back(Cell{column, row});
        }
        all.emplace_back(ActionSpot{row});
    }
    all.emplace_back(Fixture::City);
    for (const Column column : allColumns) {
        all.emplace_back(column);
    }
    for (int row = 1; row <= baseRowCount; ++row) {
        for (const Column column : allColumns) {
            all.emplace_back(spaceAt(column, row));
        }
    }
    for (int advanced = 0; advanced <= rules_->board().researchTop(); ++advanced) {
        all.emplace_back(ResearchSpot{advanced});
    }
    for (const Track kind : {Track::Energy, Track::Damage}) {
        for (int value = 0; value <= trackEnd(kind); ++value) {
            all.emplace_back(TrackSpot{kind, value});
        }
    }
    for (int number = 1; number <= tokenCount; ++number) {
        all.emplace_back(NumberedToken{number});
    }
    std::erase_if(all, [&](const Spot& spot) { return rectOf(state, spot).isEmpty(); });
    return all;
}

} // namespace skylog
