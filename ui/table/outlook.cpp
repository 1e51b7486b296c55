#include "ui/table/outlook.h"

#include "core/plan/room_order.h"
#include "core/wording/names.h"
#include "core/wording/preview.h"
#include "core/wording/rule_texts.h"
#include "core/wording/table_moves.h"
#include "ui/table/game_controller.h"
#include "ui/table/move_entry.h"

#include <QStringList>

#include <algorithm>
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
        if (wording::Lines lines = wording::tableMoves(controller.game(), first, count - first);
            !lines.empty()) {
            return {first, count, std::move(lines)};
        }
        count = first;
    }
    return {};
}

/// The ability whose steps the player is choosing among, if it is a single one.
const ActiveAbility* abilityInHand(const MoveEntry& entry)
{
    const Choice* choice = entry.choice();
    if (choice == nullptr || choice->facet == Facet::Ability) {
        return nullptr;
    }
    const auto* act = std::get_if<Act>(&choice->options.front().moves.front().back());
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

Outlook Outlooks::ofMove(const MoveEntry& entry, const Events& move)
{
    Outlook outlook;
    State state = entry.state();
    for (const Event& event : move) {
        const wording::Preview preview = wording::preview(entry.rules(), state, event);
        outlook.title = preview.title;
        outlook.passage.lines.insert(outlook.passage.lines.end(), preview.lines.begin(), preview.lines.end());
        if (entry.rules().apply(state, event, &outlook.effects)) {
            return outlook;
        }
    }
    outlook.after = state;
    return outlook;
}

Outlook Outlooks::ofProposal(const MoveEntry& entry)
{
    Outlook outlook{.title = tr("If you accept this order")};
    outlook.passage.lines = wording::outcomeOf(entry.rules(), entry.state(), entry.proposal());
    State state = entry.state();
    bool buildsRobot = false;
    for (const Event& step : entry.proposal()) {
        buildsRobot = buildsRobot || couldBuildRobot(entry.rules(), state, step);
        entry.rules().applyLegal(state, step);
    }
    if (buildsRobot) {
        outlook.passage.lines.push_back({tr("A robot is built: you say where."), {}, Rule::R13});
    }
    outlook.after = state;
    return outlook;
}

Outlook Outlooks::ahead(const MoveEntry& entry, const Events& pointed, bool previews)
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
    if (!previews || phase == Phase::Over || (phase == Phase::Roll && entry.choice() == nullptr)) {
        return {};
    }
    if (entry.choice() == nullptr && phase == Phase::Rooms && entry.enterAction() == EnterAction::EndRound) {
        return ofMove(entry, {End{}});
    }
    return {tr("Preview"),
            {.footnote =
                 tr("Point at a marked place, or go there with the arrow keys, to see what would happen.")}};
}

Outlook Outlooks::behind(const GameController& controller)
{
    Outlook outlook{.title = controller.looksBack() ? tr("What moved then") : tr("On your table")};
    MovingStep step = movingStepBefore(controller, controller.shownCount());
    if (step.lines.empty()) {
        outlook.passage.footnote = tr("After each move, this tells you which pieces to move.");
        return outlook;
    }
    for (std::size_t index = step.first; index < step.end; ++index) {
        const Effects& effects = controller.game().effectsOf(index);
        outlook.effects.insert(outlook.effects.end(), effects.begin(), effects.end());
    }
    outlook.passage = {.lines = std::move(step.lines), .numbered = true};
    if (const MovingStep earlier = movingStepBefore(controller, step.first); !earlier.lines.empty()) {
        outlook.passage.footnote = tr("Before that: %1").arg(sentencesOf(earlier.lines));
    }
    return outlook;
}

Outlook Outlooks::undone(const GameController& controller, std::size_t count)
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
