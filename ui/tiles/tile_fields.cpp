#include "ui/tiles/tile_fields.h"

#include "core/campaign/spoilers.h"
#include "core/content/text_file.h"
#include "core/content/tile_text.h"
#include "core/wording/names.h"
#include "ui/tiles/box.h"
#include "ui/tiles/doubts.h"
#include "ui/tiles/tile_models.h"

#include <algorithm>

namespace skylog {
namespace {

/// A field for the number that `reach` finds on a face.
template <typename Face, typename Reach>
NumberField numberField(Box* box, const QString& caption, int least, int most, Reach reach)
{
    Face face = std::get<Face>(box->current().face);
    return {caption, reach(face), least, most,
            [box, reach](int value) { box->edit<Face>([&](Face& edited) { reach(edited) = value; }); }};
}

} // namespace

Fields TileFields::ofPlace(int row, int column) const
{
    if (box_->current().kind != TileKind::Sky) {
        return ofBaseSpace(row, column);
    }
    if (column == Doubts::researchColumn) {
        return {.numbers = {numberField<SkyTile>(
                    box_, tr("Research cost"), 1, maxPrintedCost,
                    [row](SkyTile& tile) -> int& { return tile.rows[indexOf(row)].researchCost; })}};
    }
    return column == Doubts::actionColumn ? ofAction(indexOf(row))
                                          : ofSkyCell(indexOf(row), indexOf(column - 1));
}

Fields TileFields::ofSkyCell(std::size_t row, std::size_t column) const
{
    const SkyMark now = std::get<SkyTile>(box_->current().face).rows[row].marks[column];
    ListField symbols{tr("Symbol"), {}};
    for (std::size_t index = 0; index <= indexOf(SkySymbol::Void); ++index) {
        SkyMark mark{static_cast<SkySymbol>(index)};
        mark.number = mark.isExplosion() ? std::max(1, now.number) : 0;
        if (box_->spoilers().shows(mark.symbol)) {
            symbols.choices.push_back({wording::nameOf(mark), mark == now, [box = box_, row, column, mark] {
                                           box->edit<SkyTile>(
                                               [&](SkyTile& tile) { tile.rows[row].marks[column] = mark; });
                                       }});
        }
    }
    Fields fields{.lists = {symbols}};
    if (now.isExplosion()) {
        fields.numbers = {
            numberField<SkyTile>(box_, tr("Number"), 1, maxPrintedCost, [row, column](SkyTile& tile) -> int& {
                return tile.rows[row].marks[column].number;
            })};
    }
    return fields;
}

Fields TileFields::ofAction(std::size_t row) const
{
    const RowAction now = std::get<SkyTile>(box_->current().face).rows[row].action;
    ListField actions{tr("Action"), {}};
    for (std::size_t index = 0; index <= indexOf(ActionKind::Descend); ++index) {
        RowAction action{static_cast<ActionKind>(index)};
        action.amount = takesAmount(action.kind) ? std::max(1, now.amount) : 0;
        if (box_->spoilers().shows(action.kind)) {
            actions.choices.push_back(
                {wording::nameOf(action), action.kind == now.kind, [box = box_, row, action] {
                     box->edit<SkyTile>([&](SkyTile& tile) { tile.rows[row].action = action; });
                 }});
        }
    }
    Fields fields{.lists = {actions}};
    if (takesAmount(now.kind)) {
        fields.numbers = {
            numberField<SkyTile>(box_, tr("Number"), 1, maxPrintedDigit,
                                 [row](SkyTile& tile) -> int& { return tile.rows[row].action.amount; })};
    }
    return fields;
}

std::vector<BaseMark> TileFields::openedBaseMarks() const
{
    std::vector<BaseMark> marks;
    for (const RoomType type : roomTypes) {
        if (box_->spoilers().shows(type)) {
            marks.push_back({BaseMarkKind::Room, {type}});
        }
    }
    marks.insert(marks.end(), {{BaseMarkKind::Gun}, {BaseMarkKind::Tunnel}, {BaseMarkKind::JoinsLeft}});
    if (box_->spoilers().shows(Mechanic::UprightRooms)) {
        marks.push_back({BaseMarkKind::JoinsAbove});
    }
    if (box_->current().kind == TileKind::Top) {
        marks.push_back({BaseMarkKind::Start});
    }
    return marks;
}

Fields TileFields::ofBaseSpace(int row, int column) const
{
    const auto& tile = std::get<BaseTile>(box_->current().face);
    const BaseMark now = tile.rows[indexOf(row)][indexOf(column)];
    const auto choice = [&](const QString& text, bool current, const BaseMark& mark) {
        return ChooserItem{text, current, [box = box_, row, column, mark] {
                               box->edit<BaseTile>([&](BaseTile& edited) {
                                   edited.rows[indexOf(row)][indexOf(column)] = mark;
                               });
                           }};
    };
    Fields fields{.lists = {{tr("Space"), {}}}};
    for (BaseMark mark : openedBaseMarks()) {
        const bool isRoom = mark.kind == BaseMarkKind::Room;
        mark.cost = isRoom ? now.cost : 0;
        mark.modifier = isRoom ? now.modifier : 0;
        const bool current = mark.kind == now.kind && (!isRoom || mark.effects[0] == now.effects[0]);
        fields.lists[0].choices.push_back(choice(TileGridModel::nameOf(mark), current, mark));
    }
    if (now.kind == BaseMarkKind::Room && now.effects[0] != RoomType::Command &&
        box_->spoilers().shows(Mechanic::TwoEffectRooms)) {
        ListField second{tr("Second effect"), {}};
        for (const RoomType type :
             {RoomType::Energy, RoomType::Research, RoomType::Fighter, RoomType::Robot}) {
            BaseMark mark = now;
            const bool alone = type == now.effects[0];
            mark.effects = alone ? RoomEffects{type} : RoomEffects{now.effects[0], type};
            second.choices.insert(alone ? second.choices.begin() : second.choices.end(),
                                  choice(alone ? tr("None") : wording::nameOf(type), mark == now, mark));
        }
        fields.lists.push_back(second);
    }
    const auto room = [anchor = anchorOf(tile, row, column)](auto& base) -> auto& {
        return base.rows[indexOf(anchor.first)][indexOf(anchor.second)];
    };
    if (room(tile).kind == BaseMarkKind::Room) {
        fields.numbers = {
            numberField<BaseTile>(box_, tr("Energy cost"), 0, maxPrintedDigit,
                                  [room](BaseTile& base) -> int& { return room(base).cost; }),
            numberField<BaseTile>(box_, tr("Modifier"), -maxPrintedDigit, maxPrintedDigit,
                                  [room](BaseTile& base) -> int& { return room(base).modifier; })};
    }
    return fields;
}

Fields TileFields::ofTile() const
{
    const Tile& tile = box_->current();
    if (const auto* city = std::get_if<City>(&tile.face)) {
        return ofCity(*city);
    }
    if (tile.kind == TileKind::Sky) {
        return {.numbers = {numberField<SkyTile>(box_, tr("Stars"), 0, maxPrintedDigit,
                                                 [](SkyTile& sky) -> int& { return sky.stars; })}};
    }
    const bool top = tile.kind == TileKind::Top;
    return {.numbers = {numberField<BaseTile>(box_, top ? tr("Starting energy") : tr("Highest energy"),
                                              top ? 0 : 1, maxPrintedEnergy,
                                              [](BaseTile& base) -> int& { return base.energy; }),
                        numberField<BaseTile>(box_, tr("Spaces of the damage track"), 0, maxPrintedDigit,
                                              [](BaseTile& base) -> int& { return base.damageSpaces; })}};
}

ListField TileFields::baseList(const QString& caption, TileKind kind, std::string City::* base) const
{
    const std::string current = lowerCase(std::get<City>(box_->current().face).*base);
    ListField list{caption, {}};
    for (const Tile& tile : box_->tiles()) {
        if (tile.kind == kind) {
            list.choices.push_back(
                {titleOf(tile), lowerCase(tile.id()) == current, [box = box_, base, id = tile.id()] {
                     box->edit<City>([&](City& city) { city.*base = id; });
                 }});
        }
    }
    return list;
}

Fields TileFields::ofCity(const City& city) const
{
    const auto name = [&](const QString& caption, std::string City::* field) {
        return TextField{
            caption, QString::fromStdString(city.*field), [box = box_, field](const QString& text) {
                box->edit<City>([&](City& edited) { edited.*field = text.trimmed().toStdString(); });
            }};
    };
    const auto research = [&](const QString& caption, std::optional<int> City::* field) {
        return NumberField{caption, (city.*field).value_or(0), 0, maxPrintedCost,
                           [box = box_, field](int cost) {
                               box->edit<City>([&](City& edited) {
                                   edited.*field = cost == 0 ? std::nullopt : std::optional{cost};
                               });
                           }};
    };
    ListField abilities{tr("Ability"), {}};
    const auto offer = [&](const QString& text, Ability ability) {
        abilities.choices.push_back({text, ability == city.ability, [box = box_, ability] {
                                         box->edit<City>([&](City& edited) { edited.ability = ability; });
                                     }});
    };
    offer(tr("None"), Ability::None);
    for (const AbilityInfo& info : allAbilities()) {
        if (info.kind == AbilityKind::City && box_->spoilers().shows(info.ability)) {
            offer(wording::nameOf(info.ability), info.ability);
        }
    }
    return {{name(tr("Name in English"), &City::nameEn), name(tr("Name in Polish"), &City::namePl)},
            {baseList(tr("Upper base"), TileKind::Top, &City::top),
             baseList(tr("Lower base"), TileKind::Bottom, &City::bottom), abilities},
            {research(tr("Cost of its research space (0 for none)"), &City::research),
             research(tr("The same on its damaged side"), &City::researchDamaged)}};
}

} // namespace skylog
