#include "core/play/draft/choice.h"

#include "core/play/draft/key_grammar.h"
#include "core/record/notation.h"

#include <algorithm>
#include <array>
#include <utility>

namespace skylog {
namespace {

constexpr std::array narrowingFacets{
    Facet::Ability,     Facet::Verb,          Facet::Subject, Facet::Destination, Facet::Number,
    Facet::JoinedRooms, Facet::FirstEffect,   Facet::Aim,     Facet::ExtraShip,   Facet::Steps,
    Facet::RobotSpace,  Facet::ScrappedRobot, Facet::Token};

template <typename Value>
Answer answerOrPlain(const std::optional<Value>& value)
{
    return value ? Answer{*value} : Answer{};
}

Answer answerOfAct(const Act& act, Facet facet)
{
    switch (facet) {
    case Facet::Ability: return act.by;
    case Facet::Verb: return act.verb;
    case Facet::Subject: return answerOfTarget(act.target);
    case Facet::Destination: return answerOfTarget(act.to);
    case Facet::Number: return int{act.number};
    default: return {};
    }
}

Answer answerOfUse(const Use& use, Facet facet)
{
    switch (facet) {
    case Facet::JoinedRooms: return use.with.empty() ? Answer{} : Answer{use.with | SpaceSet{use.room}};
    case Facet::FirstEffect: return answerOrPlain(use.first);
    case Facet::Aim: return use.red ? Answer{1} : Answer{};
    case Facet::ExtraShip: return answerOrPlain(use.also);
    case Facet::Steps: return use.steps ? Answer{int{*use.steps}} : Answer{};
    case Facet::RobotSpace: return answerOrPlain(use.robot);
    default: return {};
    }
}

Answer answerOf(const State& state, const Events& move, Facet facet)
{
    if (const auto* scrap = std::get_if<Scrap>(&move.front());
        scrap != nullptr && facet == Facet::ScrappedRobot) {
        return scrap->space;
    }
    if (const auto* act = std::get_if<Act>(&move.back())) {
        return answerOfAct(*act, facet);
    }
    if (const auto* use = std::get_if<Use>(&move.back())) {
        return answerOfUse(*use, facet);
    }
    if (const auto* token = std::get_if<Token>(&move.back()); token != nullptr && facet == Facet::Token) {
        return state.question == Question::OrangeColumn ? Answer{static_cast<Column>(token->number - 1)}
                                                        : Answer{token->number};
    }
    return {};
}

State outcomeOfMove(const Rules& rules, State state, const Events& move)
{
    for (const Event& event : move) {
        rules.applyLegal(state, event);
    }
    return state;
}

/// Drops the options after the first that reach no position which the first does not.
void dropRepeatedOutcomes(const Rules& rules, const State& state, std::vector<Option>& options)
{
    std::vector<State> plain;
    for (const Events& move : options.front().moves) {
        plain.push_back(outcomeOfMove(rules, state, move));
    }
    const auto isPlain = [&](const Events& move) {
        return std::ranges::find(plain, outcomeOfMove(rules, state, move)) != plain.end();
    };
    const auto repeats = [&](const Option& option) { return std::ranges::all_of(option.moves, isPlain); };
    options.erase(std::remove_if(options.begin() + 1, options.end(), repeats), options.end());
}

/// Places and numbers are typed as they are, and the rest by their turn in the list.
std::string keysOfAnswer(const Answer& answer, Facet facet, std::size_t position)
{
    std::string ordinal = std::to_string(position + 1);
    if (facet == Facet::JoinedRooms || facet == Facet::FirstEffect || facet == Facet::Aim) {
        return ordinal;
    }
    return std::visit(
        Overloaded{[facet](std::monostate) { return std::string{facet == Facet::Steps ? "a" : "0"}; },
                   [](Space space) { return spell(space); }, [](Cell cell) { return spell(cell); },
                   [](Column column) { return spell(column); },
                   [](int number) { return std::to_string(number); },
                   [&](Die die) { return die.pips == 0 ? ordinal : keysOf(die); },
                   [&](const auto&) { return std::string{ordinal}; }},
        answer);
}

std::vector<Option> optionsBy(const Rules& rules, const State& state, const MoveList& moves, Facet facet)
{
    std::vector<Option> options;
    for (const Events& move : moves) {
        const Answer answer = answerOf(state, move, facet);
        auto option = std::ranges::find(options, answer, &Option::answer);
        if (option == options.end()) {
            option = options.insert(answer == Answer{} ? options.begin() : options.end(), {answer, {}, {}});
        }
        option->moves.push_back(move);
    }
    if (options.size() > 1 && (facet == Facet::FirstEffect || facet == Facet::Aim)) {
        dropRepeatedOutcomes(rules, state, options);
    }
    const auto wins = [&](const Events& move) {
        return outcomeOfMove(rules, state, move).result == Result::Won;
    };
    if (options.size() > 1 && facet == Facet::RobotSpace &&
        std::ranges::all_of(options.front().moves, wins)) {
        options.resize(1);
    }
    if (facet == Facet::JoinedRooms) {
        std::ranges::stable_sort(options, {}, [](const Option& option) {
            const auto* rooms = std::get_if<SpaceSet>(&option.answer);
            return rooms != nullptr ? rooms->size() : 0;
        });
    }
    for (std::size_t position = 0; position < options.size(); ++position) {
        options[position].keys = keysOfAnswer(options[position].answer, facet, position);
    }
    return options;
}

/// Only the columns that are tied: one that gets a ship whatever the player says is no question.
std::vector<Option> spawnOptions(const MoveList& moves, ShipColour colour)
{
    std::vector<Option> options;
    for (const Column column : allColumns) {
        MoveList fitting = moves;
        std::erase_if(fitting, [&](const Events& move) {
            const auto* spawn = std::get_if<Spawn>(&move.back());
            return spawn == nullptr || !spawn->of(colour).contains(column);
        });
        if (!fitting.empty() && fitting.size() < moves.size()) {
            options.push_back({column, spell(column), std::move(fitting)});
        }
    }
    return options;
}

/// True if stopping here spares nothing that one more step would cost.
bool onlyFallsShort(const Rules& rules, const State& state, const Use& use)
{
    Use whole = use;
    whole.steps.reset();
    Use further = use;
    further.steps = static_cast<std::uint8_t>(*use.steps + 1);
    const State longer = outcomeOfMove(rules, state, {further});
    State shorter = outcomeOfMove(rules, state, {use});
    shorter.research = longer.research;
    return shorter == longer || outcomeOfMove(rules, state, {whole}).result == Result::Won;
}

std::vector<Use> usesOf(const Rules& rules, const State& state, const Room& room, bool all)
{
    std::vector<Use> uses;
    for (const Event& event : rules.legalEvents(state)) {
        const auto* use = std::get_if<Use>(&event);
        if (use != nullptr && (use->room == room.anchor || use->with.meets(room.spaces)) &&
            (all || !use->steps || !onlyFallsShort(rules, state, *use))) {
            uses.push_back(*use);
        }
    }
    return uses;
}

} // namespace

OpenChoice choiceAmong(const Rules& rules, const State& state, MoveList moves)
{
    for (const Facet facet : narrowingFacets) {
        std::vector<Option> options = optionsBy(rules, state, moves, facet);
        if (options.size() > 1) {
            return {.facet = facet, .options = std::move(options)};
        }
        moves = std::move(options.front().moves);
    }
    const ShipColour first = rules.traits().orangeSpawnsFirst ? ShipColour::Orange : ShipColour::Purple;
    for (const ShipColour colour : {first, ShipColour::Purple, ShipColour::Orange, ShipColour::White}) {
        if (std::vector<Option> options = spawnOptions(moves, colour); !options.empty()) {
            return {Facet::SpawnColumn, colour, std::move(options)};
        }
    }
    // The last token is typed by its number, like those before it.
    const auto* token = std::get_if<Token>(&moves.front().back());
    return {.options = {{Answer{}, std::to_string(token != nullptr ? token->number : 1), {moves.front()}}}};
}

const Event& eventAskedAbout(const OpenChoice& choice)
{
    return choice.options.front().moves.front().back();
}

Events settledMoveOf(const Option& option)
{
    return option.moves.size() == 1 ? option.moves.front() : Events{};
}

Answer answerOfTarget(const Target& target)
{
    return std::visit([](const auto& value) { return Answer{value}; }, target);
}

MoveList waysToResolve(const Rules& rules, const State& state, Space space, bool all)
{
    const Room* room = rules.board().roomAt(space);
    if (room == nullptr) {
        return {};
    }
    MoveList ways;
    for (const Use& use : usesOf(rules, state, *room, all)) {
        ways.push_back({use});
    }
    if (!room->has(RoomType::Robot)) {
        return ways;
    }
    for (const Space robot : state.base.robots() - room->spaces) {
        for (const Use& use : usesOf(rules, outcomeOfMove(rules, state, {Scrap{robot}}), *room, all)) {
            if (use.robot && rules.check(state, use)) {
                ways.push_back({Scrap{robot}, use});
            }
        }
    }
    return ways;
}

} // namespace skylog
