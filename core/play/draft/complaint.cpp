#include "core/play/draft/complaint.h"

#include "core/play/moment/ability_text.h"
#include "core/record/notation.h"
#include "core/record/record_text.h"
#include "core/wording/errors.h"
#include "core/wording/names.h"
#include "core/wording/rule_texts.h"

#include <QStringList>

#include <algorithm>
#include <utility>

namespace skylog {

void Complaint::note(StrayInput stray, const MoveDraft& draft)
{
    passes_ = stray == StrayInput::TooSoon || stray == StrayInput::QuestionUnread;
    latest_ = [stray, draft, warns = !passes_] {
        return wording::Line{whyStray(stray, draft), {}, {}, warns};
    };
}

void Complaint::refuse(std::shared_ptr<const Rules> rules, const PlayStep& step, bool typedInFull)
{
    const Conflict refused = step.refused().value_or(Conflict{});
    const Event event = step.events()[refused.index];
    passes_ = false;
    latest_ = [rules = std::move(rules), refusal = refused.refusal, state = step.before(refused.index),
               event] {
        return wording::Line{wording::explain(refusal, *rules, state, event), {}, refusal.cause, true};
    };
    if (const auto* place = std::get_if<Place>(&event); place != nullptr && typedInFull && !unlogged_) {
        unlogged_ = *place;
        whyUnlogged_ = std::exchange(latest_, {});
    }
}

void Complaint::goOn()
{
    if (std::exchange(passes_, false)) {
        latest_ = {};
    }
}

void Complaint::follow(const Events& logged, const State& state)
{
    latest_ = {};
    const auto makesUp = [this](const Event& event) {
        const auto* place = std::get_if<Place>(&event);
        return place != nullptr && (place->die.pips == unlogged_->die.pips ||
                                    columnOf(place->space) == columnOf(unlogged_->space));
    };
    if (unlogged_ && (state.step > Step::Dice || state.thisRound == RoundMemory{} ||
                      std::ranges::any_of(logged, makesUp))) {
        unlogged_.reset();
    }
}

std::optional<wording::Line> Complaint::line() const
{
    if (!unlogged_) {
        return latest_ ? std::optional{latest_()} : std::nullopt;
    }
    wording::Line line = latest_ ? latest_() : whyUnlogged_();
    const QString lost = tr("The %1 on %2 was not logged.")
                             .arg(int{unlogged_->die.pips})
                             .arg(QString::fromStdString(spell(unlogged_->space)));
    line.text = latest_ ? line.text + u' ' + lost : lost + u' ' + line.text;
    line.warning = true;
    return line;
}

QString Complaint::whyStray(StrayInput stray, const MoveDraft& draft)
{
    switch (stray) {
    case StrayInput::None:
    case StrayInput::LayoutRefused: break;
    case StrayInput::UnknownKey:
        return tr("That key means nothing here. Dice are 1 to 6, and spaces a1 to e6.");
    case StrayInput::NoDiePicked: return tr("Pick a die first, then its space.");
    case StrayInput::NoDiceDue:
        return draft.state().step < Step::Roll
                   ? tr("The dice come after this question.")
                   : tr("This round's dice phase is over, so no die is rolled or placed now.");
    case StrayInput::RollIsDue: return tr("Enter the roll first.");
    case StrayInput::NotAnOption: return whyNoAnswer(draft);
    case StrayInput::NoAbility: return whyNoAbility(draft);
    case StrayInput::AppRolls: return tr("The app rolls in this game: press Enter.");
    case StrayInput::TooSoon: return tr("Make the moves on your table first, then press again.");
    case StrayInput::LogIsFull:
        return tr("That was not logged: a game holds %L1 lines at most. Delete some, or give its result by "
                  "hand.")
            .arg(maxRecordEvents);
    case StrayInput::ResultIsStated: return tr("You gave this game its result. Take that back to play on.");
    case StrayInput::RoundNotTaken:
        return tr("The app rolls in this game, or teaches, so each die is placed here on its own.");
    case StrayInput::NotOfARound:
        return tr("That key is no part of a die. Values and rows are 1 to 6, and columns a to e.");
    case StrayInput::ColumnNeedsADie:
        return tr("Every column takes a die this round, so none can be left out.");
    case StrayInput::WhichColumn:
        return tr("No column is waiting for a die. Type its letter before the row, as 5d2.");
    case StrayInput::NotANumberShown: return tr("That picks no answer. Each has its number beside it.");
    case StrayInput::NoAbilityAmongDice: return tr("No ability that is left can be used among the dice.");
    case StrayInput::QuestionUnread: return tr("Look at your table first, then answer.");
    }
    return {};
}

QString Complaint::whyNoAnswer(const MoveDraft& draft)
{
    constexpr int worthListing = 8;
    const OpenChoice& choice = *draft.choice();
    QStringList answers;
    for (const Option& option : choice.options) {
        answers.append(QString::fromStdString(option.keys));
    }
    const QString listed = answers.join(QStringLiteral(", "));
    const auto* act = std::get_if<Act>(&eventAskedAbout(choice));
    QString cause;
    if (choice.facet == Facet::SpawnColumn) {
        cause = tr("Only a tied column can take this ship: an empty one, or else one whose highest ship is "
                   "farthest down.");
    } else if (choice.facet == Facet::ExtraShip) {
        cause = tr("The extra shot reaches no ship there.");
    } else if (act != nullptr && choice.facet != Facet::Ability) {
        cause =
            tr("%1 does not allow that. %2")
                .arg(wording::nameOf(act->by), wording::ruleText(act->by, draft.rules().isStrong(act->by)));
    } else {
        return tr("This question comes first, and its only answers are: %1.").arg(listed);
    }
    return answers.size() > worthListing ? cause : cause + u' ' + tr("Choose from: %1.").arg(listed);
}

QString Complaint::whyNoAbility(const MoveDraft& draft)
{
    QStringList spent;
    QStringList waiting;
    for (const ActiveAbility& active : draft.rules().abilities()) {
        if (!AbilityText::summary(active.ability, active.strong).isEmpty() &&
            active.ability != Ability::Command) {
            (draft.rules().isSpent(draft.state(), active.ability) ? spent : waiting)
                .append(wording::nameOf(active.ability));
        }
    }
    if (!waiting.isEmpty()) {
        return tr("This is not the moment for: %1. “Special rules” says when.")
            .arg(waiting.join(QStringLiteral(", ")));
    }
    return spent.isEmpty() ? tr("This game has no ability that you choose to use.")
                           : tr("Already used in this game: %1.").arg(spent.join(QStringLiteral(", ")));
}

} // namespace skylog
