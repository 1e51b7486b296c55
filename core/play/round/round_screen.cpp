#include "core/play/round/round_screen.h"

#include "core/play/moment/ability_text.h"
#include "core/play/moment/prompt_text.h"
#include "core/record/notation.h"
#include "core/wording/names.h"
#include "core/wording/round_words.h"
#include "core/wording/rule_texts.h"

#include <algorithm>

namespace skylog {
namespace {

State withDiceLaid(const RoundDraft& draft)
{
    State state = draft.before();
    for (const LaidDie& die : draft.layout().dice) {
        if (state.base.occupied().contains(die.space)) {
            state.base.take(die.space);
        }
        state.base.put(die.space, {DieColour::Unknown, die.pips});
    }
    return state;
}

/// Column by column: the dice that are laid, and a slot for each that is not.
ShownDice slotsOf(const RoundDraft& draft)
{
    ShownDice dice;
    for (const Column column : allColumns) {
        const std::size_t before = dice.size();
        for (const LaidDie& die : draft.layout().dice) {
            if (columnOf(die.space) == column) {
                dice.push_back(
                    {{DieColour::Unknown, die.pips}, false, false, QString::fromStdString(spell(die.space))});
            }
        }
        const bool isNext = draft.stage() == RoundStage::Laying && draft.column() == column;
        if (dice.size() == before && (isNext || draft.openColumns().contains(column))) {
            dice.push_back({{DieColour::Unknown, {}}, false, false, QString::fromStdString(spell(column))});
        }
        if (isNext) {
            ShownDie& next = dice.back();
            next.picked = true;
            next.die.pips = draft.value() != 0 ? draft.value() : next.die.pips;
            next.caption = draft.space() ? QString::fromStdString(spell(*draft.space())) : next.caption;
        }
    }
    return dice;
}

/// Where a die may lie: behind the excavator, or within a die's reach ahead of it.
Spots layableSpaces(const RoundDraft& draft)
{
    const State& state = draft.before();
    const int reach = draft.value() != 0 ? int{draft.value()} : maxPips;
    ColumnSet columns = draft.openColumns();
    if (const std::optional<Column> next = draft.column()) {
        columns.add(*next);
    }
    Spots spots;
    for (const Space space : allSpaces - state.base.workers() - SpaceSet{state.excavator}) {
        if (columns.contains(columnOf(space)) && stepsBetween(state.excavator, space) <= reach) {
            spots.emplace_back(space);
        }
    }
    return spots;
}

/// Only the ships on which all the orders that are left agree.
State commonGround(const RoundDraft& draft)
{
    const LaidRound& round = draft.round();
    State state = withDiceLaid(draft);
    state.ships = round.outcome().state.ships;
    state.waitingShips = round.outcome().state.waitingShips;
    state.mothership = round.outcome().state.mothership;
    for (const std::size_t candidate : round.candidates()) {
        const State& other = round.outcomes()[candidate].state;
        state.mothership = std::min(state.mothership, other.mothership);
        for (const ShipColour colour : shipColours) {
            std::uint8_t& waiting = state.waitingShips[indexOf(colour)];
            waiting = std::min(waiting, other.waitingShips[indexOf(colour)]);
        }
        for (const Cell cell : state.ships.cells()) {
            if (other.ships.at(cell) != state.ships.at(cell)) {
                state.ships.take(cell);
            }
        }
    }
    return state;
}

/// What sets an answer apart on the board.
Spots placesOf(const LaidRound& round, const TableQuestion& question, const TableAnswer& answer)
{
    if (question.sight.kind == SightKind::Mothership) {
        return {Cell{Column::C, round.stateOf(answer).mothership}};
    }
    Spots spots;
    const auto addUnlessShared = [&](const Spot& spot, const auto& has) {
        if (!std::ranges::all_of(question.answers, has)) {
            spots.push_back(spot);
        }
    };
    for (const Cell cell : answer.cells) {
        addUnlessShared(
            cell, [cell](const TableAnswer& other) { return std::ranges::count(other.cells, cell) > 0; });
    }
    for (const Space space : answer.spaces) {
        addUnlessShared(space, [space](const TableAnswer& other) { return other.spaces.contains(space); });
    }
    return spots;
}

void addAnswer(PickRows& rows, const QString& keys, const QString& text)
{
    rows.push_back({keys, text, PickedOption{rows.size()}});
}

} // namespace

void RoundScreen::show(const RoundDraft& draft, Moment& moment)
{
    moment.state = withDiceLaid(draft);
    moment.abilities = abilities(draft);
    moment.prompt = {.round = tr("Round %1 · As the dice lie").arg(draft.before().round),
                     .hand = slotsOf(draft)};
    switch (draft.stage()) {
    case RoundStage::Laying: showLaying(draft, moment); return;
    case RoundStage::Naming: showNaming(draft, moment); break;
    case RoundStage::Asking: showQuestion(draft, moment); break;
    case RoundStage::NoneFits: showWaysOut(draft, moment); break;
    }
    moment.prompt.buttons = {{"back", tr("Back (Backspace)"), Stroke{Stroke::Kind::Backspace}}};
}

QString RoundScreen::howToLay(const RoundDraft& draft, const ViewOptions& options)
{
    if (draft.isFull()) {
        return tr("To change a die, type its value and space, as 5d2.");
    }
    QStringList sentences;
    if (!options.terse) {
        sentences.append(options.farView
                             ? tr("Type a value and a row for each column, from the left.")
                             : tr("Type a value and a row for each column, from the left. Or click "
                                  "each die's space and its value."));
    }
    if (columnsMayVary(draft.rules(), draft.before())) {
        sentences.append(draft.rules().traits().digDieIgnoresColumns
                             ? tr("Type a column's second die in full, as 4b3, and 0 for a column with none.")
                             : tr("Type 0 for the column with no die."));
    }
    return sentences.join(u' ');
}

void RoundScreen::showLaying(const RoundDraft& draft, Moment& moment)
{
    Prompt& prompt = moment.prompt;
    prompt.question = draft.refusal() ? tr("Check your dice") : tr("How do your dice lie?");
    for (int value = 1; value <= maxPips; ++value) {
        prompt.pad.push_back({{DieColour::Unknown, Pips{value}}});
    }
    prompt.canErase = draft.isBegun();
    prompt.advice = {howToLay(draft, moment.options)};
    moment.marked = layableSpaces(draft);
    if (draft.space()) {
        moment.selected = {*draft.space()};
    } else if (draft.refusal() && draft.refusal()->die) {
        moment.selected = {draft.layout().dice.at(*draft.refusal()->die).space};
    }

    QStringList used;
    for (const Ability ability : draft.layout().used) {
        used.append(wording::nameOf(ability));
    }
    if (!used.isEmpty()) {
        prompt.note = tr("Used among these dice: %1. Give the values that the dice show now.")
                          .arg(used.join(QStringLiteral(", ")));
    } else if (!moment.abilities.empty()) {
        prompt.note = tr("If you used an ability among these dice, press U before the last one.");
    }
    if (moment.enter != EnterAction::Nothing) {
        prompt.buttons = {PromptText::enterButton(moment.enter)};
    }
    prompt.commands = {{"back", draft.isBegun() ? tr("Start again (Esc)") : tr("Die by die (Esc)"),
                        Stroke{Stroke::Kind::Escape}, Prominence::Slight}};
    if (!draft.layout().dice.empty() && !draft.isFull()) {
        prompt.commands.push_back({"endedHere", tr("The game ended here (N)"),
                                   Stroke{.character = keys::endRound}, Prominence::Slight});
    }
}

void RoundScreen::showNaming(const RoundDraft& draft, Moment& moment)
{
    moment.prompt.question = tr("Which ability did you use?");
    for (const ShownButton& ability : moment.abilities) {
        addAnswer(moment.prompt.picks, QString::number(moment.prompt.picks.size() + 1),
                  QString{ability.label}.replace(u'\n', QStringLiteral(": ")));
    }
    if (draft.layout().dice.empty()) {
        moment.prompt.hand.clear();
    }
}

void RoundScreen::showQuestion(const RoundDraft& draft, Moment& moment)
{
    const LaidRound& round = draft.round();
    const TableQuestion question = round.question().value_or(TableQuestion{});
    moment.state = commonGround(draft);
    moment.prompt.question = wording::questionFor(question.sight);
    moment.prompt.tone = Tone::Asking;
    for (const TableAnswer& answer : question.answers) {
        addAnswer(moment.prompt.picks, answer.key == 0 ? QString{} : QString::number(answer.key),
                  wording::labelOf(draft.rules(), round, answer));
        for (const Spot& place : placesOf(round, question, answer)) {
            moment.alternatives.push_back({answer.key, place});
        }
    }
    // The board shows the dice too, and a long list needs the height.
    if (question.answers.size() > 3) {
        moment.prompt.hand.clear();
    }
    addAnswer(moment.prompt.picks, QStringLiteral("0"), wording::noneOfTheseLabel());
    if (!moment.options.terse && question.sight.kind != SightKind::TurnedTokens) {
        moment.prompt.advice = {tr("It depends on how you played these dice, so look at your table.")};
    }
}

void RoundScreen::showWaysOut(const RoundDraft& draft, Moment& moment)
{
    moment.state = draft.round().outcome().state;
    moment.prompt.question = tr("Something went wrong");
    moment.prompt.tone = Tone::Warning;
    moment.prompt.hand.clear();
    moment.prompt.advice = {.text = wording::noneOfTheseText(), .warning = true};
    for (const QString& way :
         {tr("I have moved my ships as shown"), tr("Take my table as it is"), tr("I mistyped a die")}) {
        addAnswer(moment.prompt.picks, QString::number(moment.prompt.picks.size() + 1), way);
    }
}

std::optional<EffectsCard> RoundScreen::card(const RoundDraft& draft, const Moment& moment)
{
    if (draft.stage() == RoundStage::NoneFits) {
        const RoundOutcome& outcome = draft.round().outcome();
        return EffectsCard{tr("Each column's right move"),
                           {wording::columnMoves(draft.rules(), draft.before(), outcome)},
                           effectsOf(draft.rules(), draft.before(), outcome)};
    }
    // The last round's moves were made long ago.
    const QString promise = tr("Nothing is logged before the last die and any question.");
    return draft.isBegun()
               ? std::optional{EffectsCard{tr("On your table"),
                                           {.footnote = moment.options.terse ? QString{} : promise}}}
               : std::nullopt;
}

ShownButtons RoundScreen::abilities(const RoundDraft& draft)
{
    ShownButtons shown;
    for (const Ability ability : abilitiesAmongDice(draft.rules(), draft.before())) {
        ShownButton& button =
            shown.emplace_back(AbilityText::button(ability, draft.rules().isStrong(ability)));
        if (std::ranges::count(draft.layout().used, ability) > 0) {
            button.label.prepend(QStringLiteral("✓ "));
            button.prominence = Prominence::Main;
        }
    }
    return shown;
}

} // namespace skylog
