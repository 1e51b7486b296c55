#include "ui/table/move_entry.h"

#include "core/plan/room_order.h"
#include "core/record/notation.h"

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

Moves movesAmong(const Events& events, const auto& wanted)
{
    Moves moves;
    for (const Event& event : events) {
        if (wanted(event)) {
            moves.push_back({event});
        }
    }
    return moves;
}

Moves actsAmong(const Events& events, const auto& wanted)
{
    return movesAmong(events, [&wanted](const Event& event) {
        const auto* act = std::get_if<Act>(&event);
        return act != nullptr && wanted(*act);
    });
}

bool answersTheGame(const Event& event)
{
    if (const auto* act = std::get_if<Act>(&event)) {
        return act->verb == Verb::Cover || act->verb == Verb::Replace;
    }
    return std::holds_alternative<Token>(event) || std::holds_alternative<Spawn>(event);
}

bool isCommandKey(char key)
{
    return key == keys::skip || key == keys::scrap || key == keys::otherWays;
}

/// A value alone names the first die that shows it, which is the grey one.
bool isPickedBy(const Option& option, const std::string& typed)
{
    const auto* die = std::get_if<Die>(&option.answer);
    return option.keys == typed || (die != nullptr && die->pips != 0 && std::to_string(die->pips) == typed);
}

} // namespace

void MoveEntry::setPosition(std::shared_ptr<const Rules> rules, const State& state)
{
    rules_ = std::move(rules);
    state_ = state;
    rules_->legalEvents(state_, legal_);
    setProposalsOn(proposalsOn_);
    Moves ways = order_.takeRobotQuestion(*rules_, state_);
    clear();
    if (ways.empty()) {
        // A command room, or an ability with more to give, goes straight on to its next step.
        const Ability begun = state_.offers.command > 0 ? Ability::Command : state_.offers.begun.by;
        ways = actsAmong(legal_, [begun](const Act& act) { return act.by == begun; });
    }
    if (ways.empty()) {
        askWhatIsDue();
    } else {
        choices_.push_back(choiceAmong(*rules_, state_, std::move(ways)));
    }
}

void MoveEntry::setProposalsOn(bool on)
{
    proposalsOn_ = on;
    proposal_ = on && rules_ ? proposeOrder(*rules_, state_) : Events{};
}

void MoveEntry::clear()
{
    typed_.clear();
    choices_.clear();
    scrapAndPlace_.clear();
    wasted_.clear();
}

void MoveEntry::cancel()
{
    order_ = {};
    clear();
    askWhatIsDue();
}

void MoveEntry::askWhatIsDue()
{
    if (Moves answers = movesAmong(legal_, answersTheGame);
        !answers.empty() && state_.phase() != Phase::Roll) {
        choices_.push_back(choiceAmong(*rules_, state_, std::move(answers)));
    }
}

bool MoveEntry::isBegun() const
{
    const bool onlyWhatIsDue =
        choices_.size() == 1 && answersTheGame(choices_.front().options.front().moves.front().back());
    return !typed_.empty() || !wasted_.empty() || !scrapAndPlace_.empty() ||
           (!choices_.empty() && !onlyWhatIsDue);
}

Phrase MoveEntry::phrase() const
{
    return readKeys(*rules_, state_, choices_.empty() ? typed_ : "").value_or(Phrase{});
}

Entered MoveEntry::type(char key)
{
    if (key == keys::endRound) {
        return endRound();
    }
    if (key == keys::ability) {
        return offer(actsAmong(legal_, [](const Act& act) { return !answersTheGame(act); }));
    }
    if (isCommandKey(key)) {
        order_ = {};
        clear();
    }
    scrapAndPlace_.clear();
    wasted_.clear();
    return choices_.empty() ? typeIntoPhrase(key) : typeIntoChoice(key);
}

Entered MoveEntry::typeIntoChoice(char key)
{
    const OpenChoice& asked = choices_.back();
    const std::string keys = std::exchange(typed_, {}) + key;
    // Row 1 of the sky could still become row 12; Enter settles that.
    if (std::ranges::any_of(asked.options, [&keys](const Option& option) {
            return option.keys.size() > keys.size() && option.keys.starts_with(keys);
        })) {
        typed_ = keys;
        return {};
    }
    for (std::size_t index = 0; index < asked.options.size(); ++index) {
        if (isPickedBy(asked.options[index], keys)) {
            return pickOption(index);
        }
    }
    // Someone who names all the columns names the forced ones too.
    if (asked.facet == Facet::SpawnColumn && key >= 'a' && key <= 'e') {
        const Spots forced = subjectOf(state_, asked);
        if (std::ranges::count(forced, Spot{Cell{static_cast<Column>(key - 'a'), state_.mothership}}) > 0) {
            return {};
        }
    }
    return {.slip = Slip::NotAnOption};
}

Entered MoveEntry::typeIntoPhrase(char key)
{
    std::string keys = typed_ + key;
    std::optional<Phrase> read = readKeys(*rules_, state_, keys);
    if (!read) {
        // Another die, or another column, needs no Backspace first.
        const bool changesColumn = phrase().column && key >= 'a' && key <= 'e';
        keys = (changesColumn ? typed_.substr(0, typed_.size() - 1) : std::string{}) + key;
        read = readKeys(*rules_, state_, keys);
    }
    if (!read) {
        return {.slip = Slip::UnknownKey};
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
        return {.slip = state_.phase() == Phase::Roll ? Slip::RollIsDue : Slip::NoDiceDue};
    }
    if (read->die && !read->column && !canPlace(*read->die)) {
        return {{Place{*read->die, Space{}}}};
    }
    return {};
}

bool MoveEntry::canPlace(Die die) const
{
    const Verdict verdict = rules_->check(state_, Place{die, Space{}});
    return !verdict || (verdict->fault != Fault::DieNotInHand && verdict->fault != Fault::NothingToCopy);
}

Entered MoveEntry::finish(const Phrase& phrase)
{
    const std::string keys = std::exchange(typed_, {});
    if (phrase.intent == Intent::Place) {
        if (!phrase.die) {
            return {.slip = state_.phase() == Phase::Roll ? Slip::RollIsDue : Slip::NoDiePicked};
        }
        if (state_.phase() == Phase::Dice && canPlace(*phrase.die)) {
            typed_ = keys.substr(0, keys.size() - 2); // If it is refused, the die stays picked.
        }
        return place(std::get<Place>(eventOf(state_, phrase)));
    }
    if (phrase.intent == Intent::Resolve || phrase.intent == Intent::ResolveOtherwise) {
        return resolve(phrase);
    }
    askWhatIsDue();
    return {{eventOf(state_, phrase)}};
}

Entered MoveEntry::place(const Place& placement)
{
    State cleared = state_;
    if (!rules_->apply(cleared, Scrap{placement.space}) && !rules_->check(cleared, placement)) {
        scrapAndPlace_ = {Scrap{placement.space}, placement};
    }
    return {{placement}};
}

Entered MoveEntry::resolve(const Phrase& phrase)
{
    const Event plain = eventOf(state_, phrase);
    const auto* use = std::get_if<Use>(&plain);
    if (use == nullptr) {
        return {{plain}};
    }
    Moves ways = waysToResolve(*rules_, state_, use->room, phrase.intent == Intent::ResolveOtherwise);
    if (!ways.empty()) {
        return narrow(std::move(ways));
    }
    Moves repairs = actsAmong(legal_, [use](const Act& act) {
        return act.verb == Verb::Repair && act.target == Target{use->room};
    });
    return repairs.empty() ? Entered{{plain}} : narrow(std::move(repairs));
}

Entered MoveEntry::narrow(Moves moves)
{
    typed_.clear();
    OpenChoice next = choiceAmong(*rules_, state_, std::move(moves));
    if (next.facet == Facet::Confirmation) {
        return {order_.run(*rules_, state_, next.options.front().moves.front())};
    }
    choices_.push_back(std::move(next));
    return {};
}

Entered MoveEntry::offer(Moves acts)
{
    if (acts.empty()) {
        return {.slip = Slip::NoAbility};
    }
    order_ = {};
    clear();
    choices_.push_back(choiceAmong(*rules_, state_, std::move(acts)));
    return {};
}

Entered MoveEntry::pickAbility(Ability ability)
{
    return offer(actsAmong(legal_, [ability](const Act& act) { return act.by == ability; }));
}

Entered MoveEntry::pickOption(std::size_t index)
{
    return narrow(choices_.back().options[index].moves);
}

Entered MoveEntry::pickDie(Die die)
{
    if (state_.phase() == Phase::Roll && choices_.empty()) {
        return type(static_cast<char>('0' + die.pips));
    }
    if (const OpenChoice* asked = choice()) {
        const auto option = std::ranges::find(asked->options, Answer{die}, &Option::answer);
        return option == asked->options.end()
                   ? Entered{.slip = Slip::NotAnOption}
                   : pickOption(static_cast<std::size_t>(option - asked->options.begin()));
    }
    clear();
    typed_ = keysOf(die);
    return {};
}

Entered MoveEntry::pick(const Spot& spot)
{
    if (!choices_.empty()) {
        const auto index = optionAt(spot);
        return index ? pickOption(*index) : Entered{.slip = Slip::NotAnOption};
    }
    const auto* space = std::get_if<Space>(&spot);
    if (space == nullptr) {
        return {};
    }
    const Phrase begun = phrase();
    if (begun.intent == Intent::Roll) {
        return {.slip = Slip::RollIsDue};
    }
    if (begun.intent == Intent::Place && (state_.phase() != Phase::Dice || !begun.die)) {
        typed_.clear();
    } else if (begun.column) {
        typed_.pop_back();
    }
    const std::string keys = spell(*space);
    type(keys[0]);
    return type(keys[1]);
}

Entered MoveEntry::endRound()
{
    if (state_.phase() != Phase::Rooms || !wasted_.empty()) {
        return {{End{}}};
    }
    cancel();
    wasted_ = unusedRooms(*rules_, state_);
    return wasted_.empty() ? Entered{{End{}}} : Entered{};
}

Entered MoveEntry::acceptOrder()
{
    clear();
    order_ = AcceptedOrder{proposal_};
    if (Events run = order_.run(*rules_, state_); !run.empty()) {
        return {std::move(run)};
    }
    Moves ways = order_.takeRobotQuestion(*rules_, state_);
    return ways.empty() ? Entered{} : narrow(std::move(ways));
}

EnterAction MoveEntry::enterAction() const
{
    if (const OpenChoice* asked = choice()) {
        const auto isTyped = [this](const Option& option) { return option.keys == typed_; };
        if (asked->facet == Facet::Confirmation || std::ranges::any_of(asked->options, isTyped)) {
            return EnterAction::PickOption;
        }
        const bool isFollowUp = state_.offers.command > 0 || state_.offers.begun.by != Ability::None;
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
    return proposal_.empty() ? EnterAction::EndRound : EnterAction::AcceptOrder;
}

Entered MoveEntry::enter()
{
    switch (enterAction()) {
    case EnterAction::Nothing: break;
    case EnterAction::PickOption: {
        const auto& options = choices_.back().options;
        const auto option = std::ranges::find(options, typed_, &Option::keys);
        return pickOption(option == options.end() ? 0 : static_cast<std::size_t>(option - options.begin()));
    }
    case EnterAction::CloseChoice: cancel(); break;
    case EnterAction::ScrapAndPlace: return {scrapAndPlace_};
    case EnterAction::AcceptOrder: return acceptOrder();
    case EnterAction::EndRound:
    case EnterAction::EndRoundAnyway: return endRound();
    }
    return {};
}

bool MoveEntry::backspace()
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

void MoveEntry::reopen(const Roll& roll)
{
    typed_ = keysOf(*rules_, state_, roll);
    if (!typed_.empty()) {
        typed_.pop_back();
    }
}

std::optional<std::size_t> MoveEntry::optionAt(const Spot& spot) const
{
    const OpenChoice& asked = choices_.back();
    const auto* cell = std::get_if<Cell>(&spot);
    const auto* column = cell != nullptr ? &cell->column : std::get_if<Column>(&spot);
    for (std::size_t index = 0; index < asked.options.size(); ++index) {
        const Option& option = asked.options[index];
        if ((spot != Spot{} && spotOf(state_, option) == spot) ||
            (column != nullptr && option.answer == Answer{*column})) {
            return index;
        }
    }
    return std::nullopt;
}

Events MoveEntry::moveAt(const Spot& spot) const
{
    if (const OpenChoice* asked = choice()) {
        const auto index = optionAt(spot);
        return index && asked->options[*index].moves.size() == 1 ? asked->options[*index].moves.front()
                                                                 : Events{};
    }
    const auto* space = std::get_if<Space>(&spot);
    Phrase begun = phrase();
    if (space == nullptr || begun.intent == Intent::Roll || (begun.intent == Intent::Place && !begun.die)) {
        return {};
    }
    const Room* room = rules_->board().roomAt(*space);
    const SpaceSet touched = room != nullptr ? room->spaces : SpaceSet{*space};
    if (begun.intent != Intent::Place && !touched.meets(state_.base.occupied())) {
        return {};
    }
    begun.space = *space;
    return {eventOf(state_, begun)};
}

Spots MoveEntry::marks() const
{
    Spots marked;
    if (const OpenChoice* asked = choice()) {
        for (const Option& option : asked->options) {
            if (const Spot spot = spotOf(state_, option); spot != Spot{} && option.keys.starts_with(typed_)) {
                marked.push_back(spot);
            }
        }
        return marked;
    }
    const std::optional<Column> column = phrase().column;
    for (const Space space : column ? spacesIn(*column) : allSpaces) {
        if (const Events move = moveAt(space); !move.empty() && !rules_->check(state_, move.front())) {
            marked.emplace_back(space);
        }
    }
    return marked;
}

} // namespace skylog
