#include "core/wording/names.h"
#include "ui/board/spot_text.h"
#include "ui/common/chip_row.h"
#include "ui/common/widgets.h"
#include "ui/fixes/fix_cards.h"
#include "ui/fixes/fix_draft.h"

namespace skylog {
namespace {

/// What may lie on a spot, and its details.
struct SpotChoices {
    std::vector<ChooserItem> kinds;
    std::vector<ChooserItem> values{};
    std::vector<ChooserItem> extras{};
};

ChooserItem fixChoice(FixDraft& draft, const QString& text, bool current, const Fix& fix)
{
    return {text, current, [&draft, fix, current] {
                if (!current) {
                    draft.attempt({fix});
                }
            }};
}

SpotChoices choicesFor(FixDraft& draft, Cell cell)
{
    const auto there = draft.state().ships.at(cell);
    SpotChoices choices{{fixChoice(draft, FixCards::tr("No ship"), !there, FixShip{cell, std::nullopt})}};
    for (const ShipColour colour : shipColours) {
        if (draft.rules().shipsInGame(colour) > 0) {
            choices.kinds.push_back(
                fixChoice(draft, wording::nameOf(colour), there == colour, FixShip{cell, colour}));
        }
    }
    return choices;
}

SpotChoices choicesFor(FixDraft& draft, Space space)
{
    const State& state = draft.state();
    const bool occupied = state.base.occupied().contains(space);
    const Die there = occupied ? state.base.at(space) : Die{DieColour::Grey, Pips{1}};
    const bool exhausted = state.base.exhausted().contains(space);
    SpotChoices choices{{fixChoice(draft, FixCards::tr("No die"), !occupied, FixDie{space})}};
    for (const DieColour colour : {DieColour::Grey, DieColour::White, DieColour::Robot}) {
        choices.kinds.push_back(fixChoice(draft, wording::nameOf(Die{colour, {}}),
                                          occupied && there.colour == colour,
                                          FixDie{space, Die{colour, there.pips}}));
    }
    const DieColour colour = there.colour == DieColour::Copy ? DieColour::Grey : there.colour;
    for (int pips = 1; occupied && pips <= maxPips; ++pips) {
        choices.values.push_back(fixChoice(draft, QString::number(pips), there.pips == pips,
                                           FixDie{space, Die{colour, Pips{pips}}, exhausted}));
    }
    choices.extras.push_back(
        fixChoice(draft, FixCards::tr("Excavator here"), state.excavator == space, FixExcavator{space}));
    if (state.base.robots().contains(space)) {
        choices.extras.push_back(
            {FixCards::tr("Exhausted"), exhausted,
             [&draft, fix = FixDie{space, there, !exhausted}] { draft.attempt({fix}); }});
    }
    return choices;
}

} // namespace

QWidget* FixCards::spot(FixDraft& draft)
{
    auto* card = new Card;
    auto* title = new Label(Type::Strong);
    auto* kinds = new ChipRow(QStringLiteral("kinds"), 4);
    auto* values = new ChipRow(QStringLiteral("values"), maxPips);
    auto* extras = new ChipRow(QStringLiteral("extras"), 2);
    for (QWidget* part : std::initializer_list<QWidget*>{title, kinds, values, extras}) {
        card->body()->addWidget(part);
    }
    follow(draft, card, [&draft, card, title, kinds, values, extras] {
        const Spot& spot = draft.selected();
        const SpotChoices choices =
            std::visit(Overloaded{[&](Cell cell) { return choicesFor(draft, cell); },
                                  [&](Space space) { return choicesFor(draft, space); },
                                  [](auto) { return SpotChoices{}; }},
                       spot);
        card->setCaption(
            tr("Drag a piece to where it stands on your table, or click it and then its place."));
        title->setText(spot == Spot{} ? tr("Click any space to add, change or remove what is on it.")
                                      : describeSpot(draft.rules(), draft.state(), spot));
        kinds->offer(choices.kinds);
        values->offer(choices.values);
        extras->offer(choices.extras);
    });
    return card;
}

} // namespace skylog
