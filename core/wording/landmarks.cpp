#include "core/wording/landmarks.h"

#include "core/record/notation.h"
#include "core/rules/phases/base.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/text.h"

#include <algorithm>

namespace skylog::wording {
namespace {

/// The number of the token on a cell, or 0.
int tokenOn(const State& state, Cell cell)
{
    for (const int number : state.tokensAt(TokenSpot::Sky)) {
        if (state.token(number).cell == cell) {
            return number;
        }
    }
    return 0;
}

/// Empty for a symbol that makes no landmark.
QString rowsBelow(SkyMark mark, int rows)
{
    switch (mark.symbol) {
    case SkySymbol::ArrowLeft:
    case SkySymbol::ArrowRight: return Text::tr("%n rows below the arrow", nullptr, rows);
    case SkySymbol::Mothership: return Text::tr("%n rows below the mothership icon", nullptr, rows);
    case SkySymbol::Explosion:
    case SkySymbol::RedExplosion:
        return filled(Text::tr("%n rows below explosion %1", nullptr, rows), mark.number);
    case SkySymbol::TeleportP:
    case SkySymbol::TeleportC: return Text::tr("%n rows below the teleport", nullptr, rows);
    default: return {};
    }
}

QString rowsAbove(SkyMark mark, int rows)
{
    switch (mark.symbol) {
    case SkySymbol::ArrowLeft:
    case SkySymbol::ArrowRight: return Text::tr("%n rows above the arrow", nullptr, rows);
    case SkySymbol::Mothership: return Text::tr("%n rows above the mothership icon", nullptr, rows);
    case SkySymbol::Explosion:
    case SkySymbol::RedExplosion:
        return filled(Text::tr("%n rows above explosion %1", nullptr, rows), mark.number);
    case SkySymbol::TeleportP:
    case SkySymbol::TeleportC: return Text::tr("%n rows above the teleport", nullptr, rows);
    default: return {};
    }
}

/// A blank cell goes by the nearest thing in its column that can be seen, and that has no twin there.
QString blankLandmark(const Rules& rules, const State& state, Cell cell)
{
    const auto visibleMark = [&](int row) {
        const Cell other{cell.column, row};
        const bool inSky = row > state.mothership && row <= rules.board().skyHeight();
        return inSky && !state.hasTokenOn(other) ? rules.board().mark(other) : SkyMark{};
    };
    const auto loneMark = [&](int row) {
        const QString name = rowsBelow(visibleMark(row), 1);
        for (int other = 1; other <= rules.board().skyHeight() && !name.isEmpty(); ++other) {
            if (other != row && rowsBelow(visibleMark(other), 1) == name) {
                return SkyMark{};
            }
        }
        return visibleMark(row);
    };
    if (cell.row == state.mothership + 1) {
        return Text::tr("%n rows below the drop point", nullptr, 1);
    }
    for (int rows = 1;; ++rows) {
        for (const QString& phrase :
             {rowsBelow(loneMark(cell.row - rows), rows), rowsAbove(loneMark(cell.row + rows), rows)}) {
            if (!phrase.isEmpty()) {
                return phrase;
            }
        }
        if (cell.row + rows > rules.board().skyHeight()) {
            return Text::tr("%n rows above the city", nullptr, rows);
        }
        if (cell.row - rows <= state.mothership) {
            return Text::tr("%n rows below the drop point", nullptr, rows);
        }
    }
}

QString toldApart(const QString& phrase, int rank, int alike)
{
    if (alike <= 1) {
        return phrase;
    }
    if (alike > 2) {
        return filled(Text::tr("%1, no. %2 from the top"), phrase, rank);
    }
    return filled(rank == 1 ? Text::tr("%1, the upper one") : Text::tr("%1, the lower one"), phrase);
}

QString dieStanding(const State& state, Space space)
{
    const Die die = state.base.at(space);
    if (state.base.robots().contains(space)) {
        return filled(state.base.exhausted().contains(space) ? Text::tr("exhausted robot showing %1")
                                                             : Text::tr("ready robot showing %1"),
                      die.pips);
    }
    const QString name = uncapitalised(nameOf(die));
    return state.digDie == space ? filled(Text::tr("%1 (the dig die)"), name) : name;
}

/// What is printed on a cell or lies there; empty for a blank one.
QString thingOn(const Rules& rules, const State& state, Cell cell)
{
    if (state.hasTokenOn(cell)) {
        return Text::tr("the space with a token");
    }
    const SkyMark mark = rules.board().mark(cell);
    return mark.symbol == SkySymbol::None ? QString() : uncapitalised(nameOf(mark));
}

} // namespace

QString landmarkInColumn(const Rules& rules, const State& state, Cell cell)
{
    if (cell.row == state.mothership) {
        return Text::tr("drop point");
    }
    if (cell.row < state.mothership || cell.row > rules.board().skyHeight()) {
        return filled(Text::tr("row %1"), cell.row);
    }
    const QString thing = thingOn(rules, state, cell);
    if (thing.isEmpty()) {
        return blankLandmark(rules, state, cell);
    }
    int alike = 0;
    int rank = 0;
    for (int row = state.mothership + 1; row <= rules.board().skyHeight(); ++row) {
        if (thingOn(rules, state, {cell.column, row}) == thing) {
            ++alike;
            rank += row <= cell.row ? 1 : 0;
        }
    }
    return toldApart(thing, rank, alike);
}

QString landmark(const Rules& rules, const State& state, Cell cell)
{
    return filled(Text::tr("column %1, %2"), spell(cell.column), landmarkInColumn(rules, state, cell));
}

QString tokenLandmark(const Rules& rules, const State& state, Cell cell)
{
    if (rules.traits().skyTokensBlankTheirCell) {
        State uncovered = state;
        uncovered.tokens = {};
        return landmark(rules, uncovered, cell);
    }
    // Any other token in the sky is counted up from the city, whatever is printed under it.
    return filled(Text::tr("column %1, %2"), spell(cell.column),
                  Text::tr("%n rows above the city", nullptr, rules.board().skyHeight() + 1 - cell.row));
}

QString landmark(const Rules& rules, Space space)
{
    return filled(Text::tr("%1, row %2, column %3"), uncapitalised(kindOf(rules.board(), space)),
                  rowOf(space), spell(columnOf(space)));
}

QString landmark(const Rules& rules, const Room& room)
{
    const bool hasTwin = std::ranges::any_of(rules.board().rooms(), [&](const Room& other) {
        return other.anchor != room.anchor && rowOf(other.anchor) == rowOf(room.anchor) &&
               other.effects == room.effects;
    });
    return hasTwin ? landmark(rules, room.anchor)
                   : filled(Text::tr("%1, row %2"), uncapitalised(nameOf(room.effects)), rowOf(room.anchor));
}

QString describeCell(const Rules& rules, const State& state, Cell cell)
{
    QStringList parts;
    if (const auto ship = state.ships.at(cell)) {
        parts << uncapitalised(nameOf(*ship));
    }
    if (cell.row == state.mothership) {
        parts << Text::tr("drop point");
    } else if (cell.row <= rules.board().skyHeight()) {
        parts << uncapitalised(nameOf(rules.board().mark(cell)));
    }
    if (const int token = tokenOn(state, cell); token != 0) {
        parts << filled(Text::tr("token %1"), token);
    }
    return filled(QStringLiteral("%1: %2"), spell(cell), withCommas(parts));
}

QString describeSpace(const Rules& rules, const State& state, Space space)
{
    QStringList parts{uncapitalised(kindOf(rules.board(), space))};
    if (const Room* room = rules.board().roomAt(space)) {
        if (room->spaces.size() > 1) {
            parts << Text::tr("%n spaces", nullptr, room->spaces.size());
        }
        parts << filled(Text::tr("cost %1"), room->cost);
        if (room->modifier != 0) {
            parts << filled(Text::tr("modifier %1"), withSign(room->modifier));
        }
    }
    if (rules.traits().activeTokenPinsColumn && activeTokenColumn(state).contains(space)) {
        parts << Text::tr("sabotaged");
    }
    if (space == state.excavator) {
        parts << Text::tr("excavator");
    } else if (!state.excavated().contains(space)) {
        parts << Text::tr("not excavated");
    }
    if (state.base.occupied().contains(space)) {
        parts << dieStanding(state, space);
    }
    for (const int number : state.tokensAt(TokenSpot::Base)) {
        if (state.token(number).space == space) {
            parts << filled(Text::tr("token %1"), number);
        }
    }
    return filled(QStringLiteral("%1: %2"), spell(space), withCommas(parts));
}

} // namespace skylog::wording
