#include "core/play/moment/prompt.h"

#include "core/plan/lapses.h"
#include "core/play/draft/option_search.h"
#include "core/play/draft/targets.h"
#include "core/play/moment/ability_text.h"
#include "core/play/moment/prompt_text.h"
#include "core/play/play.h"
#include "core/play/round/round_screen.h"
#include "core/record/notation.h"
#include "core/wording/errors.h"
#include "core/wording/names.h"
#include "core/wording/text.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

QString withKey(const QString& label, const QString& key)
{
    return QStringLiteral("%1 (%2)").arg(label, key);
}

ShownButton keyButton(const char* name, const QString& label, char key, Prominence prominence)
{
    return {name, withKey(label, QChar::fromLatin1(key).toUpper()), Stroke{.character = key}, prominence};
}

template <typename Kind>
bool isA(const Event& event)
{
    return std::holds_alternative<Kind>(event);
}

/// Not in the middle of an ability.
bool offersRoundNow(const Play& play)
{
    return play.offersRound() && (!play.draft().isBegun() || play.draft().choice() == nullptr);
}

bool canStopShort(const Event& event)
{
    const auto* use = std::get_if<Use>(&event);
    return use != nullptr && use->steps;
}

} // namespace

void Prompts::show(const Play& play, Moment& moment)
{
    const MoveDraft& draft = play.draft();
    moment.state = play.shownState();
    moment.marked.clear();
    moment.selected.clear();
    moment.alternatives.clear();
    moment.abilities = abilities(play);
    moment.watch = watch(play);
    if (const RoundDraft* round = play.round()) {
        RoundScreen::show(*round, moment);
        if (play.mending() != Mending::None || play.game().conflict()) {
            moment.prompt.note = standingNote(play);
        }
    } else if (const DoubtedDie* doubt = play.doubt()) {
        moment.prompt = doubted(*doubt);
        moment.selected = {doubt->white().space};
    } else {
        moment.prompt = of(play);
        if (play.takesMoves()) {
            moment.marked = targetsOf(draft);
            moment.selected = draft.choice() != nullptr ? subjectOf(moment.state, *draft.choice()) : Spots{};
        }
    }
    if (const std::optional<wording::Line> complaint = play.complaint()) {
        moment.prompt.advice = *complaint;
        moment.prompt.advice.text.prepend(complaint->warning ? QStringLiteral("⚠ ") : QString{});
    }
}

QStringList Prompts::watch(const Play& play)
{
    const Rules& rules = play.rules();
    const State& state = play.shownState();
    if (state.isOver()) {
        return {};
    }
    const RowAction next = rules.board().skyRow(state.mothership + 1).action;
    QStringList lines{tr("Mothership next: %1").arg(wording::uncapitalised(wording::nameOf(next))) +
                      QStringLiteral(" · ") +
                      tr("%n row(s) to the skull", nullptr, rules.board().skullRow() - state.mothership)};
    QStringList left;
    for (const ActiveAbility& active : rules.abilities()) {
        const QString summary = AbilityText::summary(active.ability, active.strong);
        if (!summary.isEmpty() && active.ability != Ability::Command &&
            !rules.isSpent(state, active.ability)) {
            left.append(QStringLiteral("%1: %2").arg(wording::nameOf(active.ability), summary));
        }
    }
    if (play.moment().options.farView && !left.isEmpty()) {
        lines.append(left.join(QStringLiteral(" · ")));
    }
    return lines;
}

Prompt Prompts::doubted(const DoubtedDie& doubt)
{
    const Place white = doubt.white();
    return {.round = tr("Waiting for your answer: %1").arg(QString::fromStdString(doubt.keys())),
            .question = tr("Was that the white %1?").arg(int{white.die.pips}),
            .tone = Tone::Asking,
            .advice = {tr("The grey %1 was logged on %2, but what you typed next does not fit your hand. It "
                          "looks like a reroll.")
                           .arg(int{white.die.pips})
                           .arg(QString::fromStdString(spell(white.space))),
                       {},
                       Rule::WhiteReroll,
                       true},
            .buttons = {PromptText::enterButton(EnterAction::TakeWhite),
                        {"back", withKey(tr("No"), tr("Esc")), Stroke{Stroke::Kind::Escape}}}};
}

Prompt Prompts::lookingBack(const Play& play)
{
    return {.round = wording::roundLine(play.moment().state),
            .question = play.shownCount() > play.game().cursor() ? tr("A position that was undone")
                                                                 : tr("An earlier position"),
            .tone = Tone::Warning,
            .hand = diceInHand(play.draft()),
            .advice = {tr("The game itself is unchanged.")},
            .buttons = buttons(play)};
}

Prompt Prompts::stated(const Play& play)
{
    const StatedResult result = play.statedResult();
    const wording::Line howSo{tr("You gave this result by hand. The moves that were logged are kept.")};
    Prompt prompt{.round = wording::roundLine(play.state()),
                  .question = std::array{QString{}, tr("Won"), tr("Lost"), tr("Given up")}[indexOf(result)],
                  .tone = result == StatedResult::Won ? Tone::Good : Tone::Bad,
                  .advice = howSo,
                  .sequels = sequels(play.mainSequel())};
    prompt.sequels.push_back({"takeResultBack", tr("Take the result back"), StatedResult::None});
    return prompt;
}

Prompt Prompts::of(const Play& play)
{
    if (!play.isLive()) {
        return lookingBack(play);
    }
    if (play.statedResult() != StatedResult::None) {
        return stated(play);
    }
    const MoveDraft& draft = play.draft();
    const State& state = draft.state();
    const ViewOptions& options = play.moment().options;
    const bool inRoll = draft.choice() == nullptr && draft.phrase().intent == Intent::Roll;
    Prompt prompt{.round = wording::roundLine(state),
                  .question = PromptText::question(draft),
                  .typed = inRoll ? QString{} : QString::fromStdString(draft.typed()),
                  .tone = play.mending() != Mending::None ? Tone::Warning : Tone::Plain,
                  .hand = diceInHand(draft),
                  .pad = play.awaitsDraw() ? ShownDice{} : rollPad(draft),
                  .canErase = !draft.typed().empty(),
                  .note = standingNote(play),
                  .buttons = buttons(play)};
    if (draft.choice() != nullptr) {
        prompt.picks = PickText::optionsOf(draft, !options.farView);
    } else if (state.phase() == Phase::Rooms) {
        prompt.picks = PickText::roomsOf(draft, options.previews && options.outlook);
    }
    if (!play.awaitsDraw() || draft.isBegun()) {
        prompt.advice = {.text = PromptText::hint(draft, options), .warning = !draft.wasted().empty()};
    }
    prompt.commands = commands(play, !prompt.picks.empty());
    if (state.isOver()) {
        prompt.tone = state.result == Result::Won ? Tone::Good : Tone::Bad;
        prompt.sequels = sequels(play.mainSequel());
    }
    return prompt;
}

QString Prompts::standingNote(const Play& play)
{
    const Game& game = play.game();
    if (play.mending() != Mending::None) {
        return (play.mending() == Mending::Replace ? tr("Enter what really happened, in place of: %1")
                                                   : tr("Enter what you forgot to log before: %1"))
            .arg(PromptText::ofLine(play.log(), play.shownCount()));
    }
    if (const auto& conflict = game.conflict(); conflict && conflict->index == game.cursor()) {
        const Event& event = game.record().events[conflict->index];
        return tr("The next line of the log no longer fits. %1 Enter what happened instead: the rest replays "
                  "if it can, and is kept if not.")
            .arg(wording::explain(conflict->refusal, game.rules(), game.state(), event));
    }
    if (const std::optional<std::size_t> cut = play.log().cutBehindUndo()) {
        return tr("That cut off %n later line(s). Undo brings them back.", nullptr,
                  static_cast<int>(play.log().forks()[*cut].lines));
    }
    const MoveDraft& draft = play.draft();
    return draft.choice() != nullptr && draft.isBegun() ? QString{} : PromptText::ofLapses(draft);
}

ShownButtons Prompts::buttons(const Play& play)
{
    const MoveDraft& draft = play.draft();
    const EnterAction enter = play.moment().enter;
    ShownButtons shown;
    if (!PromptText::ofEnter(enter).isEmpty()) {
        shown.push_back(PromptText::enterButton(enter));
    }
    // Picking another die is as quick as cancelling this one.
    const bool onlyADie = draft.choice() == nullptr && draft.phrase().intent <= Intent::Place;
    if (play.mending() != Mending::None ||
        (draft.isBegun() && !onlyADie && enter != EnterAction::CloseChoice)) {
        shown.push_back({"back", withKey(tr("Cancel"), tr("Esc")), Stroke{Stroke::Kind::Escape}});
    }
    if (offersRoundNow(play) && !draft.state().thisRound.placed) {
        shown.push_back(
            keyButton("wholeRound", tr("The whole round as it lies"), keys::wholeRound, Prominence::Plain));
    }
    if (enter == EnterAction::AcceptOrder ||
        (enter == EnterAction::Nothing && draft.state().phase() == Phase::Rooms && !draft.isBegun())) {
        shown.push_back(keyButton("endRound", tr("End the round"), keys::endRound, Prominence::Plain));
    }
    return shown;
}

ShownButtons Prompts::commands(const Play& play, bool listsRooms)
{
    const MoveDraft& draft = play.draft();
    const bool begun = draft.isBegun();
    ShownButtons shown;
    if (offersRoundNow(play) && draft.state().thisRound.placed) {
        shown.push_back(
            keyButton("wholeRound", tr("The rest as they lie"), keys::wholeRound, Prominence::Slight));
    }
    if (play.moment().enter == EnterAction::AcceptRound) {
        shown.push_back(keyButton("endRound", tr("No rooms"), keys::endRound, Prominence::Slight));
    }
    if (!begun && listsRooms && std::ranges::any_of(draft.legal(), isA<Skip>)) {
        shown.push_back(keyButton("skip", tr("Skip a die"), keys::skip, Prominence::Slight));
    }
    if ((!begun || draft.choice() == nullptr) && std::ranges::any_of(draft.legal(), isA<Scrap>)) {
        shown.push_back(keyButton("scrap", tr("Scrap a robot"), keys::scrap, Prominence::Slight));
    }
    if (!begun && std::ranges::any_of(draft.legal(), canStopShort)) {
        shown.push_back(keyButton("stopShort", tr("Research less"), keys::otherWays, Prominence::Slight));
    }
    return shown;
}

ShownButtons Prompts::sequels(Sequel main)
{
    ShownButtons shown{{"backToCampaign", tr("Back to the campaign"), Sequel::Campaign},
                       {"tryAgain", tr("Try again on the damaged side"), Sequel::TryAgain},
                       {"newGame", tr("New game"), Sequel::NewGame},
                       {"review", tr("Review with the coach"), Sequel::Review},
                       {"readInJournal", tr("Read it in the journal"), Sequel::Journal}};
    std::erase_if(shown, [main](const ShownButton& button) {
        const auto sequel = std::get<Sequel>(button.input);
        return sequel < main || (main == Sequel::Campaign && sequel != main && sequel <= Sequel::NewGame);
    });
    if (!shown.empty()) {
        shown.front().prominence = Prominence::Main;
    }
    return shown;
}

ShownButtons Prompts::abilities(const Play& play)
{
    const Rules& rules = play.rules();
    const State& state = play.shownState();
    const Abilities offered = play.takesMoves() ? offeredAbilities(rules, state) : Abilities{};
    ShownButtons shown;
    for (const ActiveAbility& active : rules.abilities()) {
        const bool usable = std::ranges::find(offered, active.ability) != offered.end();
        if (usable || active.teamIndex >= 0) {
            ShownButton& button = shown.emplace_back(AbilityText::button(active.ability, active.strong));
            button.enabled = usable;
            if (!usable && rules.isSpent(state, active.ability)) {
                button.label = tr("%1 (used)").arg(wording::nameOf(active.ability));
            }
        }
    }
    return shown;
}

} // namespace skylog
