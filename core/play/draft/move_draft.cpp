#include "core/play/draft/move_draft.h"

#include "core/plan/room_order.h"
#include "core/play/draft/offers.h"
#include "core/play/draft/option_search.h"
#include "core/play/play_step.h"
#include "core/record/notation.h"

#include <algorithm>
#include <utility>

namespace skylog {

void MoveDraft::setPosition(std::shared_ptr<const Rules> rules, const State& state)
{
    rules_ = std::move(rules);
    state_ = state;
    rules_->legalEvents(state_, legal_);
    propose();
    MoveList ways = order_.takeRobotQuestion(*rules_, state_);
    clear();
    if (ways.empty()) {
        ways = actsOf(abilityUnderWay(state_), legal_);
    }
    if (ways.empty()) {
        askWhatIsDue();
    } else {
        choices_.push_back(choiceAmong(*rules_, state_, std::move(ways)));
    }
}

void MoveDraft::setProposalsOn(bool on)
{
    if (std::exchange(proposalsOn_, on) != on && rules_) {
        propose();
    }
}

void MoveDraft::propose()
{
    const Events order = proposeOrder(*rules_, state_);
    proposal_ = proposalsOn_ ? order : Events{};
    roomsWait_ = !proposalsOn_ && !order.empty();
    State after = state_;
    for (const Event& step : proposal_) {
        rules_->applyLegal(after, step);
    }
    closesRound_ = state_.thisRound.asTheyLie && !proposal_.empty() && after.phase() == Phase::Rooms &&
                   unusedRooms(*rules_, after).empty();
}

void MoveDraft::clear()
{
    typed_.clear();
    choices_.clear();
    scrapAndPlace_.clear();
    wasted_.clear();
}

void MoveDraft::cancel()
{
    order_ = {};
    clear();
    askWhatIsDue();
}

void MoveDraft::askWhatIsDue()
{
    if (MoveList answers = answersAmong(legal_); !answers.empty() && state_.phase() != Phase::Roll) {
        choices_.push_back(choiceAmong(*rules_, state_, std::move(answers)));
    }
}

bool MoveDraft::isBegun() const
{
    const bool onlyWhatIsDue = choices_.size() == 1 && answersTheGame(eventAskedAbout(choices_.front()));
    return !typed_.empty() || !wasted_.empty() || !scrapAndPlace_.empty() ||
           (!choices_.empty() && !onlyWhatIsDue);
}

Phrase MoveDraft::phrase() const
{
    return readKeys(*rules_, state_, choices_.empty() ? typed_ : "").value_or(Phrase{});
}

Drafted MoveDraft::type(char key)
{
    if (key == keys::endRound) {
        return endRound();
    }
    if (key == keys::ability) {
        return offer(optionalActsAmong(legal_));
    }
    if (intentOfKey(key)) {
        order_ = {};
        clear();
    }
    scrapAndPlace_.clear();
    wasted_.clear();
    return choices_.empty() ? typeIntoPhrase(key) : typeIntoChoice(key);
}

Drafted MoveDraft::typeIntoChoice(char key)
{
    const OpenChoice& asked = choices_.back();
    const std::string keys = std::exchange(typed_, {}) + key;
    // A space is heard out, so that the rules can say what is wrong with it.
    const bool beginsSpace =
        keys.size() == 1 && columnOfKey(key) && std::holds_alternative<Space>(asked.options.back().answer);
    if (beginsSpace || couldGoOn(asked, keys)) {
        typed_ = keys;
        return {};
    }
    const auto option = optionTyped(asked, keys);
    const std::optional<Space> space = read<Space>(keys);
    const Answer number = key >= '1' && key <= '6' ? Answer{key - '0'} : Answer{};
    return !option && namesASpawnedShip(key) ? Drafted{} : answer(option, space ? Answer{*space} : number);
}

bool MoveDraft::namesASpawnedShip(char key) const
{
    const std::optional<Column> column = columnOfKey(key);
    if (!column) {
        return false;
    }
    const Cell dropPoint{*column, state_.mothership};
    if (const OpenChoice* asked = choice()) {
        return asked->facet == Facet::SpawnColumn &&
               std::ranges::count(subjectOf(state_, *asked), Spot{dropPoint}) > 0;
    }
    return state_.phase() == Phase::Roll && !state_.thisRound.placed && typed_.empty() &&
           state_.ships.occupies(dropPoint);
}

Drafted MoveDraft::typeIntoPhrase(char key)
{
    if (namesASpawnedShip(key)) {
        return {};
    }
    const std::string keys = keysAfter(*rules_, state_, typed_, key);
    const std::optional<Phrase> read = readKeys(*rules_, state_, keys);
    if (!read) {
        return {.stray = StrayInput::UnknownKey};
    }
    typed_ = keys;
    if (read->complete) {
        return finish(*read);
    }
    if (read->intent != Intent::Place) {
        return {};
    }
    // The rest of a placement that is out of turn is still swallowed, lest it be taken for a roll or a room.
    if (state_.phase() != Phase::Dice) {
        return {.stray = state_.phase() == Phase::Roll ? StrayInput::RollIsDue : StrayInput::NoDiceDue};
    }
    if (read->die && !read->column && !canPlace(*read->die)) {
        return {.move = {Place{*read->die, Space{}}}, .lacksSpace = true};
    }
    return {};
}

bool MoveDraft::canPlace(Die die) const
{
    const Verdict verdict = rules_->check(state_, Place{die, Space{}});
    return !verdict || (verdict->fault != Fault::DieNotInHand && verdict->fault != Fault::NothingToCopy);
}

Drafted MoveDraft::finish(const Phrase& phrase)
{
    const std::string keys = std::exchange(typed_, {});
    if (phrase.intent == Intent::Place) {
        if (!phrase.die) {
            return {.stray = state_.phase() == Phase::Roll ? StrayInput::RollIsDue : StrayInput::NoDiePicked};
        }
        if (state_.phase() == Phase::Dice && canPlace(*phrase.die)) {
            typed_ = keys.substr(0, keys.size() - 2); // If it is refused, the die stays picked.
        }
        Drafted placed = place(std::get<Place>(eventOf(state_, phrase)));
        placed.couldBeWhite = !phrase.colour && phrase.die->colour == DieColour::Grey &&
                              state_.hand.contains({DieColour::White, phrase.die->pips});
        return placed;
    }
    if (phrase.intent == Intent::Resolve || phrase.intent == Intent::ResolveOtherwise) {
        return resolve(phrase);
    }
    askWhatIsDue();
    return {{eventOf(state_, phrase)}};
}

Drafted MoveDraft::place(const Place& placement)
{
    State cleared = state_;
    if (!rules_->apply(cleared, Scrap{placement.space}) && !rules_->check(cleared, placement)) {
        scrapAndPlace_ = {Scrap{placement.space}, placement};
    }
    return {{placement}};
}

Drafted MoveDraft::resolve(const Phrase& phrase)
{
    const Event plain = eventOf(state_, phrase);
    const auto* use = std::get_if<Use>(&plain);
    if (use == nullptr) {
        return {{plain}};
    }
    MoveList ways = waysToResolve(*rules_, state_, use->room, phrase.intent == Intent::ResolveOtherwise);
    if (!ways.empty()) {
        return narrow(std::move(ways));
    }
    MoveList repairs = repairsOf(use->room, legal_);
    return repairs.empty() ? Drafted{{plain}} : narrow(std::move(repairs));
}

Drafted MoveDraft::narrow(MoveList moves)
{
    typed_.clear();
    OpenChoice next = choiceAmong(*rules_, state_, std::move(moves));
    if (next.facet == Facet::Confirmation) {
        return {order_.run(*rules_, state_, next.options.front().moves.front())};
    }
    choices_.push_back(std::move(next));
    return {};
}

Drafted MoveDraft::offer(MoveList acts)
{
    if (acts.empty()) {
        return {.stray = StrayInput::NoAbility};
    }
    order_ = {};
    clear();
    choices_.push_back(choiceAmong(*rules_, state_, std::move(acts)));
    return {};
}

Drafted MoveDraft::pickAbility(Ability ability)
{
    return offer(actsOf(ability, legal_));
}

Drafted MoveDraft::pickOption(std::size_t index)
{
    return narrow(choices_.back().options[index].moves);
}

Drafted MoveDraft::answer(std::optional<std::size_t> option, const Answer& tried)
{
    if (option) {
        return pickOption(*option);
    }
    const Events move = moveOfOtherAnswer(choices_.back(), tried);
    return PlayStep{*rules_, state_, move}.refused() ? Drafted{move}
                                                     : Drafted{.stray = StrayInput::NotAnOption};
}

Drafted MoveDraft::pickDie(Die die)
{
    if (state_.phase() == Phase::Roll && choices_.empty()) {
        return type(static_cast<char>('0' + die.pips));
    }
    if (const OpenChoice* asked = choice()) {
        return answer(optionOfDie(*asked, die), die);
    }
    clear();
    typed_ = keysOf(die);
    return {};
}

Drafted MoveDraft::pick(const Spot& spot)
{
    const auto* space = std::get_if<Space>(&spot);
    if (const OpenChoice* asked = choice()) {
        return answer(optionAt(state_, *asked, spot), space != nullptr ? Answer{*space} : Answer{});
    }
    if (space == nullptr) {
        return {};
    }
    const Phrase begun = phrase();
    if (begun.intent == Intent::Roll) {
        return {.stray = StrayInput::RollIsDue};
    }
    if (begun.intent == Intent::Place && state_.phase() == Phase::Dice && !begun.die) {
        clear();
        return {.stray = StrayInput::NoDiePicked};
    }
    if (begun.intent == Intent::Place && state_.phase() != Phase::Dice) {
        typed_.clear();
    } else if (begun.column) {
        typed_.pop_back();
    }
    const std::string keys = spell(*space);
    type(keys[0]);
    return type(keys[1]);
}

Drafted MoveDraft::endRound()
{
    if (state_.phase() != Phase::Rooms || !wasted_.empty()) {
        return {{End{}}};
    }
    cancel();
    wasted_ = unusedRooms(*rules_, state_);
    return wasted_.empty() ? Drafted{{End{}}} : Drafted{};
}

Drafted MoveDraft::acceptOrder()
{
    clear();
    Events order = proposal_;
    if (closesRound_) {
        order.emplace_back(End{});
    }
    order_ = AcceptedOrder{std::move(order)};
    if (Events run = order_.run(*rules_, state_); !run.empty()) {
        return {std::move(run)};
    }
    MoveList ways = order_.takeRobotQuestion(*rules_, state_);
    return ways.empty() ? Drafted{} : narrow(std::move(ways));
}

EnterAction MoveDraft::enterAction() const
{
    if (const OpenChoice* asked = choice()) {
        if (asked->facet == Facet::Confirmation || optionTyped(*asked, typed_)) {
            return EnterAction::PickOption;
        }
        const auto* act = std::get_if<Act>(&eventAskedAbout(*asked));
        const bool isFollowUp =
            act != nullptr && act->by == abilityUnderWay(state_) && asked->facet != Facet::Ability;
        return isFollowUp && choices_.size() == 1 && isBegun() ? EnterAction::CloseChoice
                                                               : EnterAction::Nothing;
    }
    if (!scrapAndPlace_.empty()) {
        return EnterAction::ScrapAndPlace;
    }
    if (state_.phase() != Phase::Rooms || phrase().intent > Intent::Resolve) {
        return EnterAction::Nothing;
    }
    if (!wasted_.empty()) {
        return EnterAction::EndRoundAnyway;
    }
    if (roomsWait_) {
        return EnterAction::Nothing;
    }
    if (closesRound_) {
        return EnterAction::AcceptRound;
    }
    return proposal_.empty() ? EnterAction::EndRound : EnterAction::AcceptOrder;
}

Drafted MoveDraft::enter()
{
    switch (enterAction()) {
    case EnterAction::PickOption: return pickOption(optionTyped(choices_.back(), typed_).value_or(0));
    case EnterAction::CloseChoice: cancel(); break;
    case EnterAction::ScrapAndPlace: return {scrapAndPlace_};
    case EnterAction::AcceptOrder:
    case EnterAction::AcceptRound: return acceptOrder();
    case EnterAction::EndRound:
    case EnterAction::EndRoundAnyway: return endRound();
    default: break;
    }
    return {};
}

bool MoveDraft::backspace()
{
    if (!isBegun()) {
        return false;
    }
    scrapAndPlace_.clear();
    if (!typed_.empty()) {
        typed_.pop_back();
    } else if (choices_.size() > 1) {
        choices_.pop_back();
    } else {
        cancel();
    }
    if (typed_.empty() && choices_.empty()) {
        cancel();
    }
    return true;
}

void MoveDraft::reopen(const Roll& roll)
{
    typed_ = keysOf(*rules_, state_, roll);
    if (!typed_.empty()) {
        typed_.pop_back();
    }
}

} // namespace skylog
