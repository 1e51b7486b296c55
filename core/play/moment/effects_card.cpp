#include "core/play/moment/effects_card.h"

#include "core/plan/room_order.h"
#include "core/play/draft/move_draft.h"
#include "core/play/moment/moves_back.h"
#include "core/play/play.h"
#include "core/wording/labels.h"
#include "core/wording/names.h"
#include "core/wording/narration.h"
#include "core/wording/preview.h"
#include "core/wording/round_words.h"
#include "core/wording/rule_texts.h"
#include "core/wording/table_moves.h"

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
    bool isFix = false; ///< The table was right, so nothing before it is left to do.
};

bool isWholeRound(std::span<const Event> line)
{
    return std::ranges::count(line, Event{WholeRound{}}) > 0;
}

/// The latest step within `count` events that moved a piece; it has no lines if none did.
MovingStep movingStepBefore(const Play& play, std::size_t count)
{
    while (count > play.log().floor()) {
        const std::size_t first = std::max(play.log().stepStart(count), play.log().floor());
        if (std::holds_alternative<Fix>(play.game().record().events[first])) {
            return {.isFix = true};
        }
        if (isWholeRound(play.log().lineAt(first))) {
            return {first, count};
        }
        wording::Lines lines = wording::tableMoves(play.game(), first, count - first);
        // Once the dice are rolled again, telling the player to roll them would only mislead.
        if (play.shownState().phase() != Phase::Roll || count < play.shownCount()) {
            std::erase_if(lines,
                          [](const wording::Line& line) { return line.cause.rule == Rule::WhiteReroll; });
        }
        // All the dice come back at the end of a round, and that list is long enough.
        if (play.game().stateAt(first).thisRound.asTheyLie &&
            play.game().stateAt(count).step != Step::Rooms) {
            std::erase_if(lines, [](const wording::Line& line) {
                return line.attention == wording::Attention::Obvious;
            });
        }
        if (!lines.empty()) {
            return {first, count, std::move(lines)};
        }
        count = first;
    }
    return {};
}

/// The ability whose steps the player is choosing among, if it is a single one.
const ActiveAbility* abilityInHand(const MoveDraft& draft)
{
    const OpenChoice* choice = draft.choice();
    if (choice == nullptr || choice->facet == Facet::Ability) {
        return nullptr;
    }
    const auto* act = std::get_if<Act>(&eventAskedAbout(*choice));
    const auto abilities = draft.rules().abilities();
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

Cause EffectsCard::cause() const
{
    Cause found;
    for (const wording::Line& line : text.lines) {
        found = line.cause != Cause{} ? line.cause : found;
        if (line.warning && line.cause != Cause{}) {
            break;
        }
    }
    return found;
}

EffectsCard EffectsCards::ofMove(const MoveDraft& draft, const Events& move)
{
    EffectsCard card;
    State state = draft.state();
    for (const Event& event : move) {
        const wording::Preview preview = wording::preview(draft.rules(), state, event);
        card.title = preview.title;
        // Warnings come first: a preview cannot be scrolled while the pointer is on the board.
        for (const bool warning : {true, false}) {
            std::ranges::copy_if(preview.lines, std::back_inserter(card.text.lines),
                                 [warning](const wording::Line& line) { return line.warning == warning; });
        }
        if (draft.rules().apply(state, event, &card.effects)) {
            return card;
        }
    }
    card.after = state;
    return card;
}

/// What the mothership will do. The dice that leave the base are no news.
wording::Lines EffectsCards::roundEnd(const Rules& rules, const State& state, const ViewOptions& options)
{
    State after = state;
    Effects effects;
    rules.apply(after, End{}, &effects);
    std::erase_if(effects, [](const Effect& effect) {
        return effect.as<WorkerRemoved>() != nullptr || effect.as<RobotsReadied>() != nullptr;
    });
    const wording::Lines lines = wording::narrate(rules, state, after, effects);
    return options.terse ? wording::terse(lines) : lines;
}

EffectsCard EffectsCards::ofProposal(const MoveDraft& draft, const ViewOptions& options)
{
    EffectsCard card{.title = draft.closesRound() ? tr("The rooms, and then the mothership")
                                                  : tr("If you accept this order")};
    card.text.lines = wording::outcomeOf(draft.rules(), draft.state(), draft.proposal());
    if (draft.closesRound()) {
        // One paragraph, which leaves room for the mothership.
        const bool warns = std::ranges::any_of(card.text.lines, &wording::Line::warning);
        card.text.lines = {{.text = sentencesOf(card.text.lines), .warning = warns}};
        std::erase(card.text.lines, wording::Line{});
    }
    State state = draft.state();
    bool buildsRobot = false;
    for (const Event& step : draft.proposal()) {
        buildsRobot = buildsRobot || couldBuildRobot(draft.rules(), state, step);
        if (const auto* act = std::get_if<Act>(&step)) {
            card.text.lines.push_back({wording::labelOf(draft.rules(), state, step) + u'.', {}, act->by});
        }
        draft.rules().applyLegal(state, step);
    }
    if (buildsRobot) {
        card.text.lines.push_back({tr("A robot is built: you say where."), {}, Rule::RobotRoom});
    }
    if (draft.closesRound()) {
        std::ranges::copy(roundEnd(draft.rules(), state, options), std::back_inserter(card.text.lines));
    }
    card.after = state;
    return card;
}

EffectsCard EffectsCards::ahead(const MoveDraft& draft, const Events& pointed, const ViewOptions& options)
{
    const bool previews = options.previews;
    if (previews && !pointed.empty()) {
        return ofMove(draft, pointed);
    }
    if (const ActiveAbility* active = abilityInHand(draft)) {
        return {wording::nameOf(active->ability),
                {{{wording::ruleText(active->ability, active->strong), {}, active->ability}}}};
    }
    if (draft.choice() == nullptr && !draft.proposal().empty()) {
        return ofProposal(draft, options);
    }
    if (draft.state().thisRound.asTheyLie && draft.enterAction() == EnterAction::EndRound) {
        return {tr("If you end the round"), {roundEnd(draft.rules(), draft.state(), options)}};
    }
    const Phase phase = draft.state().phase();
    const bool mayPoint = phase == Phase::Dice || phase == Phase::Rooms;
    if (!previews || !mayPoint || !draft.wasted().empty()) {
        return {};
    }
    if (draft.choice() == nullptr && phase == Phase::Rooms && draft.enterAction() == EnterAction::EndRound) {
        // The instructions for the rooms need the space, unless there is something to warn of.
        EffectsCard ending = ofMove(draft, {End{}});
        std::erase_if(ending.text.lines, [](const wording::Line& line) { return !line.warning; });
        return ending.text.lines.empty() ? EffectsCard{} : ending;
    }
    if (options.terse) {
        return {tr("Preview")};
    }
    return {tr("Preview"),
            {.footnote = tr("To see what a move would do, point at a marked place: with the mouse, the arrow "
                            "keys or a sliding finger.")}};
}

EffectsCard EffectsCards::ofWholeRound(const Play& play, std::span<const Event> line)
{
    const State& before =
        play.game().stateAt(static_cast<std::size_t>(line.data() - play.game().record().events.data()));
    EffectsCard card{tr("Among these dice"),
                     {wording::roundNotes(play.rules(), before, {line.begin(), line.end()})}};
    if (card.text.lines.empty()) {
        card.text.lines = {{tr("No hit, icon or arrow.")}};
    }
    if (!play.moment().options.terse && !play.moment().options.farView) {
        card.text.footnote = tr("Your ships should stand as the board shows.");
    }
    return card;
}

EffectsCard EffectsCards::behind(const Play& play)
{
    EffectsCard card{.title = play.looksBack() ? tr("What moved then") : tr("On your table")};
    MovingStep step = movingStepBefore(play, play.shownCount());
    if (step.isFix) {
        card.text.lines = {{tr("Nothing to move: the board now matches your table.")}};
        return card;
    }
    if (step.end == 0) {
        const QString promise = tr("After each move, this tells you which pieces to move.");
        card.text = play.log().floor() == 0 && !play.shownState().thisRound.rolled
                        ? CardText{{{tr("Set the game up as the board shows."), promise}}}
                        : CardText{.footnote = promise};
        return card;
    }
    if (step.lines.empty()) {
        card = ofWholeRound(play, play.log().lineAt(step.first));
    } else if (play.moment().options.terse) {
        card.text = {.lines = wording::terse(std::move(step.lines)), .numbered = true};
        card.text.footnote = card.text.lines.empty() ? tr("Nothing that is easy to miss.") : QString{};
    } else {
        card.text = {.lines = std::move(step.lines), .numbered = true};
        if (const MovingStep earlier = movingStepBefore(play, step.first); !earlier.lines.empty()) {
            card.text.footnote = tr("Before that: %1").arg(sentencesOf(earlier.lines));
        }
    }
    for (std::size_t index = step.first; index < step.end; ++index) {
        const Effects& effects = play.game().effectsOf(index);
        card.effects.insert(card.effects.end(), effects.begin(), effects.end());
    }
    card.isNews = step.end == play.game().cursor();
    return card;
}

EffectsCard EffectsCards::undone(const Play& play, const State& table)
{
    wording::Lines lines = MovesBack::between(play.rules(), table, play.state());
    if (lines.empty()) {
        return behind(play);
    }
    return {tr("Undone: move these back on your table"), {.lines = std::move(lines), .numbered = true}};
}

EffectsCard EffectsCards::afterEdit()
{
    return {tr("On your table"), {{{tr("The log has changed. Check that your table matches the board.")}}}};
}

} // namespace skylog
