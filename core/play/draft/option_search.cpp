#include "core/play/draft/option_search.h"

#include <algorithm>

namespace skylog {
namespace {

std::optional<std::size_t> firstOption(const OpenChoice& choice, const auto& wanted)
{
    const auto found = std::ranges::find_if(choice.options, wanted);
    if (found == choice.options.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - choice.options.begin());
}

} // namespace

std::optional<std::size_t> optionTyped(const OpenChoice& choice, const std::string& keys)
{
    return firstOption(choice, [&keys](const Option& option) {
        const auto* die = std::get_if<Die>(&option.answer);
        return option.keys == keys || (die != nullptr && die->pips != 0 && std::to_string(die->pips) == keys);
    });
}

bool couldGoOn(const OpenChoice& choice, const std::string& keys)
{
    return std::ranges::any_of(choice.options, [&keys](const Option& option) {
        return option.keys.size() > keys.size() && option.keys.starts_with(keys);
    });
}

std::optional<std::size_t> optionOfDie(const OpenChoice& choice, Die die)
{
    return firstOption(choice, [die](const Option& option) { return option.answer == Answer{die}; });
}

std::optional<std::size_t> optionAt(const State& state, const OpenChoice& choice, const Spot& spot)
{
    if (choice.facet == Facet::Confirmation) {
        const bool isSubject = spot != Spot{} && std::ranges::count(subjectOf(state, choice), spot) > 0;
        return isSubject ? std::optional<std::size_t>{0} : std::nullopt;
    }
    const auto* cell = std::get_if<Cell>(&spot);
    const auto* column = cell != nullptr ? &cell->column : std::get_if<Column>(&spot);
    return firstOption(choice, [&](const Option& option) {
        return (spot != Spot{} && spotOf(state, option) == spot) ||
               (column != nullptr && option.answer == Answer{*column});
    });
}

Events moveOfOtherAnswer(const OpenChoice& choice, const Answer& answer)
{
    Events move = choice.options.back().moves.front();
    const auto* space = std::get_if<Space>(&answer);
    if (space != nullptr && choice.facet == Facet::RobotSpace) {
        std::get<Use>(move.back()).robot = *space;
        return move;
    }
    if (space != nullptr && choice.facet == Facet::ScrappedRobot) {
        return {Scrap{*space}};
    }
    const auto* number = std::get_if<int>(&answer);
    return number != nullptr && std::holds_alternative<Token>(move.back()) ? Events{Token{*number}}
                                                                           : Events{};
}

Spot spotOf(const State& state, const Option& option)
{
    return std::visit(Overloaded{[](Space space) { return Spot{space}; },
                                 [](Cell cell) { return Spot{cell}; },
                                 [&](Column column) { return Spot{Cell{column, state.mothership}}; },
                                 [](const auto&) { return Spot{}; }},
                      option.answer);
}

Spots subjectOf(const State& state, const OpenChoice& choice)
{
    const Event& event = eventAskedAbout(choice);
    if (const auto* use = std::get_if<Use>(&event)) {
        return {use->room};
    }
    if (const auto* act = std::get_if<Act>(&event); act != nullptr && choice.facet > Facet::Subject) {
        return {spotOf(state, {answerOfTarget(act->target), {}, {}})};
    }
    if (!std::holds_alternative<Spawn>(event)) {
        return {};
    }
    Spots settled;
    for (const ShipColour colour : shipColours) {
        ColumnSet columns = allColumns;
        for (const Option& option : choice.options) {
            for (const Events& move : option.moves) {
                columns = columns & std::get<Spawn>(move.back()).of(colour);
            }
        }
        for (const Column column : columns) {
            settled.emplace_back(Cell{column, state.mothership});
        }
    }
    return settled;
}

} // namespace skylog
