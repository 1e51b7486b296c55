#include "core/play/moment/prompt_text.h"

#include "core/plan/lapses.h"
#include "core/play/draft/targets.h"
#include "core/play/game_log.h"
#include "core/record/notation.h"
#include "core/wording/labels.h"
#include "core/wording/landmarks.h"
#include "core/wording/log_lines.h"
#include "core/wording/names.h"
#include "core/wording/round_words.h"

#include <QStringList>

#include <algorithm>

namespace skylog {
namespace {

QString spelled(Space space)
{
    return QString::fromStdString(spell(space));
}

} // namespace

QString PromptText::question(const MoveDraft& draft)
{
    if (const OpenChoice* choice = draft.choice()) {
        return questionOfChoice(draft, *choice);
    }
    if (!draft.wasted().empty()) {
        return tr("End the round already?");
    }
    switch (draft.phrase().intent) {
    case Intent::Skip: return tr("Which die goes unused?");
    case Intent::Scrap: return tr("Which robot do you scrap?");
    case Intent::ResolveOtherwise: return tr("Which research room?");
    default: break;
    }
    const auto resolves = [](const Event& event) {
        const auto* act = std::get_if<Act>(&event);
        return std::holds_alternative<Use>(event) || std::holds_alternative<Dig>(event) ||
               (act != nullptr && act->verb == Verb::Repair);
    };
    if (draft.state().phase() == Phase::Rooms && std::ranges::none_of(draft.legal(), resolves)) {
        return tr("No room is left to resolve");
    }
    return wording::promptFor(draft.rules(), draft.state());
}

QString PromptText::questionOfSpawn(ShipColour colour)
{
    switch (colour) {
    case ShipColour::Purple: return tr("Where does a purple ship spawn?");
    case ShipColour::White: return tr("Where does a white ship spawn?");
    case ShipColour::Orange: break;
    }
    return tr("Where does the orange ship spawn?");
}

QString PromptText::questionOfNumber(const Act& act)
{
    QString ability = wording::nameOf(act.by);
    switch (act.verb) {
    case Verb::Set: return tr("%1: to which value?").arg(ability);
    case Verb::Raise: return tr("%1: by how much?").arg(ability);
    case Verb::Repair: return tr("%1: which token?").arg(ability);
    case Verb::Advance:
    case Verb::Drill: return tr("%1: how far?").arg(ability);
    default: return ability;
    }
}

QString PromptText::questionOfChoice(const MoveDraft& draft, const OpenChoice& choice)
{
    const auto* act = std::get_if<Act>(&eventAskedAbout(choice));
    if (!draft.isBegun() && choice.facet != Facet::SpawnColumn) {
        return wording::promptFor(draft.rules(), draft.state());
    }
    const QString ability = act != nullptr ? wording::nameOf(act->by) : QString{};
    switch (choice.facet) {
    case Facet::Ability: return tr("Which ability?");
    case Facet::Verb: return tr("%1: what do you do?").arg(ability);
    case Facet::Subject:
        return act != nullptr ? QStringLiteral("%1: %2").arg(ability, wording::labelOf(act->verb)) : ability;
    case Facet::Destination: return tr("%1: where to?").arg(ability);
    case Facet::Number: return act != nullptr ? questionOfNumber(*act) : ability;
    case Facet::JoinedRooms: return tr("Alone, or with other rooms?");
    case Facet::FirstEffect: return tr("Which effect comes first?");
    case Facet::Aim: return tr("Which explosions do you aim at?");
    case Facet::ExtraShip: return tr("Which extra ship do you shoot?");
    case Facet::Steps: return tr("How far does research go?");
    case Facet::RobotSpace: return tr("Where does the robot go?");
    case Facet::ScrappedRobot: return tr("Which robot do you scrap?");
    case Facet::SpawnColumn: return questionOfSpawn(choice.colour);
    case Facet::Token:
    case Facet::Confirmation: break;
    }
    return act != nullptr ? ability : wording::promptFor(draft.rules(), draft.state());
}

QString PromptText::hintForPlacing(const MoveDraft& draft)
{
    const std::optional<Die> die = draft.phrase().die;
    if (!die && draft.state().hand.contains({DieColour::Copy, Pips{}})) {
        return tr("Type a value and a space, as 5d2, or k5d2 for the die that copies. Or click a die and "
                  "then a space.");
    }
    if (!die) {
        return tr("Type a value and a space, as 5d2, or click a die and then a space.");
    }
    if (die->colour == DieColour::Grey && draft.state().hand.contains({DieColour::White, die->pips})) {
        return tr("The grey %1 is picked; type w%1 for the white one. Now its space.").arg(int{die->pips});
    }
    return tr("%1: type its space, or click a marked one.").arg(wording::nameOf(*die));
}

QString PromptText::hint(const MoveDraft& draft, const ViewOptions& options)
{
    if (!draft.wasted().empty()) {
        QStringList rooms;
        for (const Event& step : draft.wasted()) {
            rooms.append(ofStep(draft, step));
        }
        return tr("Still worth resolving: %1.").arg(rooms.join(QStringLiteral(", ")));
    }
    if (options.terse) {
        return {};
    }
    return options.farView ? hintForKeys(draft) : hintForMouseAndKeys(draft);
}

QString PromptText::hintForKeys(const MoveDraft& draft)
{
    if (draft.choice() != nullptr) {
        return draft.enterAction() == EnterAction::PickOption ? tr("Enter confirms.")
                                                              : tr("Type the key beside your answer.");
    }
    switch (draft.phrase().intent) {
    case Intent::Roll: return tr("Type the values, grey dice first.");
    case Intent::Place:
        return draft.state().phase() == Phase::Dice ? tr("Type a value and a space, as 5d2.") : QString{};
    case Intent::Resolve: return {};
    default: return tr("Type its space.");
    }
}

QString PromptText::hintForMouseAndKeys(const MoveDraft& draft)
{
    if (const OpenChoice* choice = draft.choice()) {
        if (draft.enterAction() == EnterAction::PickOption) {
            return tr("Enter confirms.");
        }
        if (choice->facet == Facet::SpawnColumn) {
            return tr("You break the tie: type a column's letter, or click a marked drop point.");
        }
        return targetsOf(draft).empty() ? tr("Type the key beside your answer, or click it.")
                                        : tr("Click a marked place on the board, or type its name.");
    }
    switch (draft.phrase().intent) {
    case Intent::Roll: return tr("Type or click the values, grey dice first. Backspace takes one back.");
    case Intent::Place: return draft.state().phase() == Phase::Dice ? hintForPlacing(draft) : QString{};
    case Intent::Resolve: return {};
    default: return tr("Type its space, or click it on the board.");
    }
}

ShownButton PromptText::enterButton(EnterAction action)
{
    return {"enter", tr("%1 (Enter)").arg(ofEnter(action)), Stroke{Stroke::Kind::Enter}, Prominence::Main};
}

QString PromptText::ofEnter(EnterAction action)
{
    switch (action) {
    case EnterAction::Nothing:
    case EnterAction::GoOn: break;
    case EnterAction::Roll: return tr("Roll");
    case EnterAction::Draw: return tr("Draw");
    case EnterAction::BackToGame: return tr("Back to the game");
    case EnterAction::PickOption: return tr("Confirm");
    case EnterAction::CloseChoice: return tr("That is all");
    case EnterAction::ScrapAndPlace: return tr("Scrap and place here");
    case EnterAction::AcceptOrder: return tr("Accept the order");
    case EnterAction::AcceptRound: return tr("Accept, and end the round");
    case EnterAction::TakeDice: return tr("The dice lie so");
    case EnterAction::TakeWhite: return tr("Yes, the white one");
    case EnterAction::EndRound: return tr("End the round");
    case EnterAction::EndRoundAnyway: return tr("End it anyway");
    }
    return {};
}

QString PromptText::ofPlainWay(const MoveDraft& draft, Facet facet, const Events& move)
{
    const auto* use = std::get_if<Use>(&move.back());
    switch (use != nullptr ? facet : Facet::Confirmation) {
    case Facet::JoinedRooms: return tr("This room alone");
    case Facet::FirstEffect: return wording::nameOf(draft.rules().board().roomAt(use->room)->effects[0]);
    case Facet::Aim: return tr("Ordinary explosions");
    case Facet::ExtraShip: return tr("No extra ship");
    case Facet::Steps: return tr("As far as it can");
    case Facet::RobotSpace: return tr("Build no robot");
    default: return wording::labelOf(draft.rules(), draft.state(), move.back());
    }
}

QString PromptText::ofOption(const MoveDraft& draft, const OpenChoice& choice, const Option& option)
{
    const Rules& rules = draft.rules();
    const State& state = draft.state();
    const Events& move = option.moves.front();
    const bool isWholeAct = option.moves.size() == 1 && std::holds_alternative<Act>(move.back());
    const auto whole = [&] { return wording::labelOf(rules, state, move.back()); };
    if (isWholeAct && choice.facet != Facet::Ability) {
        return whole();
    }
    return std::visit(
        Overloaded{[&](std::monostate) { return ofPlainWay(draft, choice.facet, move); },
                   [&](Ability ability) {
                       return isWholeAct ? QStringLiteral("%1: %2").arg(wording::nameOf(ability), whole())
                                         : wording::nameOf(ability);
                   },
                   [](Verb verb) { return wording::labelOf(verb); },
                   [](Column column) { return tr("Column %1").arg(QString::fromStdString(spell(column))); },
                   [&](int number) {
                       if (choice.facet == Facet::Aim) {
                           return tr("Red explosions");
                       }
                       return choice.facet == Facet::Steps ? tr("Stop after %n space(s)", nullptr, number)
                                                           : whole();
                   },
                   [&](SpaceSet rooms) {
                       QStringList spaces;
                       for (const Space room : rooms) {
                           spaces.append(spelled(room));
                       }
                       return tr("Together: %1").arg(spaces.join(QStringLiteral(" + ")));
                   },
                   [&](const auto& target) { return wording::labelOf(rules, state, Target{target}); }},
        option.answer);
}

QString PromptText::ofLapses(const MoveDraft& draft)
{
    const Rules& rules = draft.rules();
    Abilities lapsing = lapsingAbilities(rules, draft.state());
    const auto addLostBy = [&](const Events& move, bool endsRound) {
        for (const Ability ability : abilitiesLostBy(rules, draft.state(), move)) {
            // A character keeps for a later round.
            const bool keeps = endsRound && infoOf(ability).kind == AbilityKind::Character;
            if (!keeps && std::ranges::find(lapsing, ability) == lapsing.end()) {
                lapsing.push_back(ability);
            }
        }
    };
    if (draft.state().phase() == Phase::Rooms) {
        Events move = draft.proposal();
        addLostBy(move, false);
        if (move.empty() || draft.closesRound()) {
            move.emplace_back(End{});
            addLostBy(move, true);
        }
    }
    QStringList names;
    for (const Ability ability : lapsing) {
        names.append(wording::nameOf(ability));
    }
    return names.isEmpty() ? QString{}
                           : tr("Last chance this round (key U): %1.").arg(names.join(QStringLiteral(", ")));
}

QString PromptText::ofStep(const MoveDraft& draft, const Event& step)
{
    const auto* use = std::get_if<Use>(&step);
    const Room* room = use != nullptr ? draft.rules().board().roomAt(use->room) : nullptr;
    if (room != nullptr) {
        return QStringLiteral("%1 (%2)").arg(wording::nameOf(room->effects), spelled(use->room));
    }
    return std::holds_alternative<Dig>(step) ? tr("Digging")
                                             : wording::labelOf(draft.rules(), draft.state(), step);
}

QString PromptText::ofLine(const GameLog& log, std::size_t index)
{
    const Game& game = log.game();
    const std::span<const Event> line = log.lineAt(index);
    return line.size() > 1 ? wording::stepLine(game.rules(), game.stateAt(index), line)
                           : wording::logLine(game, index);
}

} // namespace skylog
