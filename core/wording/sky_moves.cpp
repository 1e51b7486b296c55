#include "core/record/notation.h"
#include "core/wording/landmarks.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/piece_moves.h"
#include "core/wording/text.h"

namespace skylog::wording {
namespace {

/// A pattern of the ship (%1), the rows that it drops (%2), and where it stops (%3).
QString landingPattern(SkySymbol symbol)
{
    switch (symbol) {
    case SkySymbol::Explosion: return Text::tr("%1: down %2, onto explosion %3.");
    case SkySymbol::RedExplosion: return Text::tr("%1: down %2, onto red explosion %3.");
    default: return Text::tr("%1: down %2 (%3).");
    }
}

Line landing(const Rules& rules, const State& now, const QString& ship, const ShipMoved& move)
{
    const int rows = move.to.row - move.from.row;
    const SkyMark mark = now.hasTokenOn(move.to) ? SkyMark{} : rules.board().mark(move.to);
    if (mark.symbol == SkySymbol::Mothership) {
        return {filled(Text::tr("%1: down %2, onto the mothership icon."), ship, rows)};
    }
    if (mark.symbol != SkySymbol::None && !mark.isExplosion()) {
        return {filled(Text::tr("%1: down %2 (%3), and it stays there."), ship, rows,
                       landmarkInColumn(rules, now, move.to))};
    }
    const QString stop = mark.isExplosion() ? asText(mark.number) : landmarkInColumn(rules, now, move.to);
    return {filled(landingPattern(mark.symbol), ship, rows, stop)};
}

Line landingAndOn(const Rules& rules, const State& now, const QString& ship, int rows,
                  const ShipMoved& onward)
{
    if (onward.motion == Motion::Teleport) {
        return {filled(Text::tr("%1: down %2, then through the teleport to column %3."), ship, rows,
                       spell(onward.to.column)),
                Text::tr("It jumps to the matching icon on the same tile.")};
    }
    const bool left = onward.to.column < onward.from.column;
    return {filled(left ? Text::tr("%1: down %2, then left along the arrow.")
                        : Text::tr("%1: down %2, then right along the arrow."),
                   ship, rows),
            filled(Text::tr("Where it stops: %1."), landmark(rules, now, onward.to))};
}

QString movedTokenLabel(const Rules& rules, const TokenMoved& token)
{
    if (token.from.spot == TokenSpot::Sky) {
        return filled(Text::tr("Token in column %1"), spell(token.from.cell.column));
    }
    const bool numberMatters = token.number > 0 && !rules.traits().skyTokensBlankTheirCell;
    if (token.from.spot == TokenSpot::Mothership) {
        return Text::tr("A token from the mothership");
    }
    return numberMatters ? filled(Text::tr("Token %1"), token.number) : Text::tr("The new token");
}

} // namespace

QString shipLabel(const Fleet& fleet, Cell cell, ShipColour colour)
{
    const RowSet rows = fleet.rows(cell.column);
    const std::string column = spell(cell.column);
    if (colour == ShipColour::Orange) {
        return nameOf(colour);
    }
    if (rows.size() <= 1) {
        return filled(Text::tr("Ship in column %1"), column);
    }
    if (cell.row == rows.first()) {
        return filled(Text::tr("Top ship in column %1"), column);
    }
    if (cell.row == rows.last()) {
        return filled(Text::tr("Bottom ship in column %1"), column);
    }
    if (rows.size() == 3) {
        return filled(Text::tr("Middle ship in column %1"), column);
    }
    const int above = (rows & RowSet::fromBits((1U << cell.row) - 1)).size();
    return filled(Text::tr("Ship no. %1 from the top in column %2"), above + 1, column);
}

Line descentLine(const Rules& rules, const State& now, const QString& ship, const ShipMoved& move,
                 const Effect* onward)
{
    const int rows = move.to.row - move.from.row;
    const ShipMoved* jump = onward == nullptr ? nullptr : onward->as<ShipMoved>();
    Line line =
        jump == nullptr ? landing(rules, now, ship, move) : landingAndOn(rules, now, ship, rows, *jump);
    if (onward != nullptr && jump == nullptr) {
        line.detail = Text::tr("Its way on is blocked.");
    }
    if (onward != nullptr || rules.markAt(now, move.to).symbol == SkySymbol::Mothership) {
        line.attention = Attention::EasyToMiss;
    }
    if (move.motion == Motion::SlowedDescent) {
        line.detail = paragraph({Text::tr("The gun slows it by 1."), line.detail});
    }
    return line;
}

Line pushLine(const Rules& rules, const State& now, const ShipMoved& move)
{
    const QString ship = filled(Text::tr("Ship (%1)"), landmark(rules, now, move.from));
    const QString detail = Text::tr("It triggers nothing there.");
    if (move.to.column != move.from.column) {
        return {filled(move.to.column < move.from.column ? Text::tr("%1: one space left.")
                                                         : Text::tr("%1: one space right."),
                       ship),
                detail};
    }
    return {
        filled(move.to.row < move.from.row ? Text::tr("%1: one space up.") : Text::tr("%1: one space down."),
               ship),
        detail};
}

Line departureLine(const Rules& rules, const State& now, const QString& ship, const ShipLeft& left)
{
    const QString where = landmark(rules, now, left.from);
    switch (left.departure) {
    case Departure::HitCity:
        return {.text = filled(Text::tr("%1: hits the city. Put it on the mothership."), ship),
                .detail = left.colour == ShipColour::White
                              ? Text::tr("A white ship waits there too; it does not leave play.")
                              : QString(),
                .warning = true};
    case Departure::ShotDown:
        return {filled(left.to == ShipPlace::Mothership
                           ? Text::tr("Shot down (%1): put it on the mothership.")
                           : Text::tr("Shot down (%1): back to the supply."),
                       where)};
    case Departure::Swept:
    case Departure::Recalled:
    case Departure::Replaced: return {filled(Text::tr("Ship (%1): put it on the mothership."), where)};
    case Departure::Banished:
        return {filled(Text::tr("Ship (%1): set it aside."), where),
                Text::tr("It comes back when the mothership is 2 rows lower.")};
    }
    return {};
}

Line sweepLine(ColumnSet columns, bool fromDropPoints)
{
    if (fromDropPoints) {
        return {filled(columns.size() == 1
                           ? Text::tr("Ship on the drop point of column %1: put it on the mothership.")
                           : Text::tr("Ships on the drop points of columns %1: put them on the mothership."),
                       columnList(columns))};
    }
    return {filled(columns.size() == 1
                       ? Text::tr("It covers the ship in column %1: put that on the mothership.")
                       : Text::tr("It covers ships in columns %1: put them on the mothership."),
                   columnList(columns))};
}

Line joiningLine(const ShipsJoined& ships)
{
    if (ships.from == ShipPlace::Aside) {
        return {Text::tr("The ship that was set aside: put it on the mothership.")};
    }
    if (ships.count == 0) {
        return {Text::tr("The supply has no white ship left to add.")};
    }
    if (ships.colour == ShipColour::Orange) {
        return {Text::tr("Put the orange ship on the mothership.")};
    }
    return {Text::tr("Put %n white ships from the supply on the mothership.", nullptr, ships.count)};
}

Line spawnLine(ShipColour colour, ColumnSet columns)
{
    if (columns.size() == 1) {
        return {
            filled(Text::tr("%1: onto the drop point of column %2."), nameOf(colour), columnList(columns))};
    }
    return {filled(colour == ShipColour::White
                       ? Text::tr("White ships: onto the drop points of columns %1.")
                       : Text::tr("Purple ships: onto the drop points of columns %1."),
                   columnList(columns))};
}

Line tokenLine(const Rules& rules, const State& now, const TokenMoved& token)
{
    const QString label = movedTokenLabel(rules, token);
    switch (token.to.spot) {
    case TokenSpot::Box: return {filled(Text::tr("%1: discard it."), label)};
    case TokenSpot::Pool:
        return {token.from.spot == TokenSpot::Track ? Text::tr("Take the latest token off the damage track.")
                                                    : Text::tr("Shuffle all the tokens, face down.")};
    case TokenSpot::Active:
        if (rules.traits().activeTokenPinsColumn) {
            return {.text = filled(Text::tr("Column %1 is sabotaged this round."),
                                   spell(static_cast<Column>(token.number - 1))),
                    .warning = true};
        }
        return {
            filled(Text::tr("This round, ships in the column left without a die drop %1."), token.number)};
    case TokenSpot::Sky:
        return {filled(Text::tr("%1: into the sky (%2)."), label, tokenLandmark(rules, now, token.to.cell))};
    case TokenSpot::Base:
        return {filled(token.to.faceDown ? Text::tr("%1: into the base, face down (%2).")
                                         : Text::tr("%1: into the base (%2)."),
                       label, landmark(rules, token.to.space))};
    case TokenSpot::City:
        return {token.number == 0 ? Text::tr("The token beside the mothership's row: onto the city.")
                                  : filled(Text::tr("%1: face up on the city."), label)};
    case TokenSpot::Mothership: return {filled(Text::tr("%1: onto the mothership."), label)};
    case TokenSpot::Track:
        return {.text = filled(Text::tr("Put a token on space %1 of the damage track."),
                               rules.board().damageLimit() - token.number + 1),
                .warning = true};
    }
    return {};
}

} // namespace skylog::wording
