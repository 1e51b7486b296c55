#include "core/wording/fix_labels.h"

#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/text.h"

namespace skylog::wording {
namespace {

std::string spellPlace(const Target& place)
{
    return std::visit(Overloaded{[](Space space) { return spell(space); },
                                 [](Cell cell) { return spell(cell); },
                                 [](const auto&) { return std::string("?"); }},
                      place);
}

QString fixedDie(const FixDie& fix)
{
    if (!fix.die) {
        return filled(Text::tr("No die on %1"), spell(fix.space));
    }
    const QString die = dieOn(*fix.die, fix.space);
    return fix.exhausted ? filled(Text::tr("%1, exhausted"), die) : die;
}

} // namespace

QString fixLabel(const Rules& rules, const Fix& fix)
{
    return std::visit(
        Overloaded{
            [](const FixTrack& track) {
                return track.track == Track::Mothership
                           ? filled(Text::tr("Mothership in row %1"), track.value)
                           : filled(QStringLiteral("%1 %2"), nameOf(track.track), track.value);
            },
            [](const FixExcavator& excavator) {
                return filled(Text::tr("Excavator on %1"), spell(excavator.space));
            },
            [](const FixShip& ship) {
                return ship.colour ? filled(Text::tr("%1 on %2"), nameOf(*ship.colour), spell(ship.cell))
                                   : filled(Text::tr("No ship on %1"), spell(ship.cell));
            },
            [](const FixMove& move) {
                return filled(std::holds_alternative<Cell>(move.from) ? Text::tr("Ship from %1 to %2")
                                                                      : Text::tr("Die from %1 to %2"),
                              spellPlace(move.from), spellPlace(move.to));
            },
            [](const FixWaiting& waiting) {
                return filled(Text::tr("%1 × %2 waiting"), nameOf(waiting.colour), waiting.count);
            },
            [](const FixDie& die) { return fixedDie(die); },
            [](const FixHand& hand) { return filled(Text::tr("In hand %1"), rollText(hand.dice)); },
            [](const FixPhase& phase) { return nameOf(phase.phase); },
            [&](const FixToken& token) {
                return filled(Text::tr("Token %1 %2"), token.number,
                              tokenPlaceText(rules, token.number, token.place));
            },
            [](const FixSpent& spent) {
                return filled(spent.spent ? Text::tr("%1, ability used") : Text::tr("%1, ability unused"),
                              nameOf(spent.ability));
            },
        },
        fix);
}

} // namespace skylog::wording
