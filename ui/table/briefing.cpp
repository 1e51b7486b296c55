#include "ui/table/briefing.h"

#include "core/plan/room_order.h"
#include "core/wording/labels.h"
#include "core/wording/names.h"
#include "core/wording/preview.h"
#include "core/wording/rule_texts.h"
#include "core/wording/table_moves.h"
#include "ui/table/game_controller.h"
#include "ui/table/move_entry.h"

#include <QStringList>

#include <algorithm>
#include <iterator>
#include <utility>

namespace skylog {
namespace {

struct MovingStep {
    std::size_t first = 0;
    std::size_t end = 0;
    wording::Lines lines{};
};

/// The latest step within `count` events that moved a piece; it has no lines if none did.
MovingStep movingStepBefore(const GameController& controller, std::size_t count)
{
    while (count > controller.undoFloor()) {
        const std::size_t first = std::max(controller.stepStart(count), controller.undoFloor());
        wording::Lines lines = wording::tableMoves(controller.game(), first, count - first);
        // Once the dice are rolled again, telling the player to roll them would only mislead.
        if (controller.shownState().phase() != Phase::Roll || count < controller.shownCount()) {
            std::erase_if(lines,
                          [](const wording::Line& line) { return line.cause.rule == Rule::WhiteReroll; });
        }
        if (!lines.empty()) {
            return {first, count, std::move(lines)};
        }
        count = first;
    }
    return {};
}

/// The ability whose steps the player is choosing among, if it is a single one.
const ActiveAbility* abilityInHand(const MoveEntry& entry)
{
    const OpenChoice* choice = entry.choice();
    if (choice == nullptr || choice->facet == Facet::Ability) {
        return nullptr;
    }
    const auto* act = std::get_if<Act>(&eventAskedAbout(*choice));
    const auto abilities = entry.rules().abilities();
    const auto active =
        std::ranges::find(abilities, act != nullptr ? act->by : Ability::None, &ActiveAbility::ability);
    return active == abilities.end() ? nullptr : &*active;
}

} // namespace

QString sentencesOf(const wording::Lines& lines)
{
    QStringList sentences;
    for (const wording::Line& line : lines) {
        sentences.append(line.text);
    }
    return sentences.join(u' ');
}

Briefing Briefings::ofMove(const MoveEntry& entry, const Events& move)
{
    Briefing briefing;
    State state = entry.state();
    for (const Event& event : move) {
        const wording::Preview preview = wording::preview(entry.rules(), state, event);
        briefing.title = preview.title;
        // Warnings come first: a preview cannot be scrolled while the pointer is on the board.
        for (const bool warning : {true, false}) {
            std::ranges::copy_if(preview.lines, std::back_inserter(briefing.passage.lines),
                                 [warning](const wording::Line& line) { return line.warning == warning; });
        }
        if (entry.rules().apply(state, event, &briefing.effects)) {
            return briefing;
        }
    }
    briefing.after = state;
    return briefing;
}

Briefing Briefings::ofProposal(const MoveEntry& entry)
{
    Briefing briefing{.title = tr("If you accept this order")};
    briefing.passage.lines = wording::outcomeOf(entry.rules(), entry.state(), entry.proposal());
    State state = entry.state();
    bool buildsRobot = false;
    for (const Event& step : entry.proposal()) {
        buildsRobot = buildsRobot || couldBuildRobot(entry.rules(), state, step);
        if (const auto* act = std::get_if<Act>(&step)) {
            briefing.passage.lines.push_back(
                {wording::labelOf(entry.rules(), state, step) + u'.', {}, act->by});
        }
        entry.rules().applyLegal(state, step);
    }
    if (buildsRobot) {
        briefing.passage.lines.push_back({tr("A robot is built: you say where."), {}, Rule::RobotRoom});
    }
    briefing.after = state;
    return briefing;
}

Briefing Briefings::ahead(const MoveEntry& entry, const Events& pointed, bool previews)
{
    if (previews && !pointed.empty()) {
        return ofMove(entry, pointed);
    }
    if (const ActiveAbility* active = abilityInHand(entry)) {
        return {wording::nameOf(active->ability),
                {{{wording::ruleText(active->ability, active->strong), {}, active->ability}}}};
    }
    if (entry.choice() == nullptr && !entry.proposal().empty()) {
        return ofProposal(entry);
    }
    const Phase phase = entry.state().phase();
    const bool mayPoint = phase == Phase::Dice || phase == Phase::Rooms;
    if (!previews || !mayPoint || !entry.wasted().empty()) {
        return {};
    }
    if (entry.choice() == nullptr && phase == Phase::Rooms && entry.enterAction() == EnterAction::EndRound) {
        // The instructions for the rooms need the space, unless there is something to warn of.
        Briefing ending = ofMove(entry, {End{}});
        std::erase_if(ending.passage.lines, [](const wording::Line& line) { return !line.warning; });
        return ending.passage.lines.empty() ? Briefing{} : ending;
    }
    return {tr("Preview"),
            {.footnote = tr("To see what a move would do, point at a marked place: with the mouse, the arrow "
                            "keys or a sliding finger.")}};
}

Briefing Briefings::behind(const GameController& controller)
{
    Briefing briefing{.title = controller.looksBack() ? tr("What moved then") : tr("On your table")};
    MovingStep step = movingStepBefore(controller, controller.shownCount());
    if (step.lines.empty()) {
        const QString promise = tr("After each move, this tells you which pieces to move.");
        briefing.passage = controller.undoFloor() == 0 && !controller.shownState().thisRound.rolled
                               ? Passage{{{tr("Set the game up as the board shows."), promise}}}
                               : Passage{.footnote = promise};
        return briefing;
    }
    for (std::size_t index = step.first; index < step.end; ++index) {
        const Effects& effects = controller.game().effectsOf(index);
        briefing.effects.insert(briefing.effects.end(), effects.begin(), effects.end());
    }
    briefing.passage = {.lines = std::move(step.lines), .numbered = true};
    if (const MovingStep earlier = movingStepBefore(controller, step.first); !earlier.lines.empty()) {
        briefing.passage.footnote = tr("Before that: %1").arg(sentencesOf(earlier.lines));
    }
    return briefing;
}

Briefing Briefings::undone(const GameController& controller, std::size_t count)
{
    MovingStep step = movingStepBefore(controller, count);
    const std::size_t cursor = controller.game().cursor();
    if (step.lines.empty() || step.end <= cursor) {
        return {};
    }
    if (step.first != cursor) {
        return {tr("On your table"), {{{tr("Several moves were undone: make your table match the board.")}}}};
    }
    return {tr("Undone: take these moves back on your table"),
            {.lines = std::move(step.lines), .muted = true}};
}

} // namespace skylog
