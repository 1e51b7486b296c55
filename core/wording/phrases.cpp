#include "core/wording/phrases.h"

#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/text.h"

namespace skylog::wording {

QString kindOf(const Board& board, Space space)
{
    if (const Room* room = board.roomAt(space)) {
        return nameOf(room->effects);
    }
    return board.guns().contains(space) ? Text::tr("Gun") : Text::tr("Tunnel");
}

QString dieOn(Die die, Space space)
{
    return filled(Text::tr("%1 on %2"), nameOf(die), spell(space));
}

QString dieInHand(Die die)
{
    return filled(Text::tr("%1 in hand"), nameOf(die));
}

QString columnList(ColumnSet columns)
{
    QStringList letters;
    for (const Column column : columns) {
        letters << asText(spell(column));
    }
    return withCommas(letters);
}

QString rollText(const Roll& roll)
{
    const auto side = [](const Roll::Values& values) {
        QStringList digits;
        for (const Pips pips : values) {
            digits << asText(pips);
        }
        return digits.isEmpty() ? QStringLiteral("–") : digits.join(QLatin1Char(' '));
    };
    return side(roll.grey) + QStringLiteral(" / ") + side(roll.white);
}

QString tokenPlaceText(const Rules& rules, int number, const TokenPlace& place)
{
    switch (place.spot) {
    case TokenSpot::Track:
        return filled(Text::tr("on space %1 of the damage track"), rules.board().damageLimit() - number + 1);
    case TokenSpot::Sky: return filled(Text::tr("in the sky, on %1"), spell(place.cell));
    case TokenSpot::Base: return filled(Text::tr("in the base, on %1"), spell(place.space));
    default: return uncapitalised(nameOf(place.spot));
    }
}

QString endingText(Result result)
{
    switch (result) {
    case Result::None: break;
    case Result::Won: return Text::tr("The research is complete. You win!");
    case Result::LostDamage: return Text::tr("The base is destroyed. The game is lost.");
    case Result::LostMothership: return Text::tr("The mothership has reached the skull. The game is lost.");
    }
    return {};
}

} // namespace skylog::wording
