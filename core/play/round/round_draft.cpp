#include "core/play/round/round_draft.h"

#include <algorithm>
#include <utility>

namespace skylog {

RoundDraft::RoundDraft(std::shared_ptr<const Rules> rules, const State& before)
    : rules_(std::move(rules)), before_(before)
{
}

void RoundDraft::fill(std::span<const Event> logged)
{
    const std::vector<Ability> nameable = abilitiesAmongDice(*rules_, before_);
    State after = before_;
    for (const Event& event : logged) {
        rules_->apply(after, event);
        const auto* act = std::get_if<Act>(&event);
        if (std::holds_alternative<Scrap>(event)) {
            layout_.among.push_back(event);
        } else if (act != nullptr && std::ranges::count(nameable, act->by) > 0 &&
                   std::ranges::count(layout_.used, act->by) == 0) {
            layout_.used.push_back(act->by);
        }
    }
    for (const Space space : after.base.workers() - before_.base.workers()) {
        layout_.dice.push_back({space, after.base.at(space).pips});
    }
    std::ranges::stable_sort(layout_.dice, {}, [](const LaidDie& die) { return columnOf(die.space); });
}

ColumnSet RoundDraft::openColumns() const
{
    ColumnSet open = isFull() ? ColumnSet{} : columnsToFill(*rules_, before_) - skipped_;
    for (const LaidDie& die : layout_.dice) {
        open.remove(columnOf(die.space));
    }
    return open;
}

std::optional<Column> RoundDraft::column() const
{
    if (column_) {
        return column_;
    }
    if (refusal_ && refusal_->die) {
        return columnOf(layout_.dice.at(*refusal_->die).space);
    }
    return openColumns().empty() ? std::nullopt : std::optional{openColumns().first()};
}

void RoundDraft::dropPartDie()
{
    value_ = {};
    column_.reset();
    space_.reset();
}

void RoundDraft::dropVerdict()
{
    stage_ = RoundStage::Laying;
    refusal_.reset();
    round_.reset();
}

Drafted RoundDraft::type(char key)
{
    const bool isDigit = key >= '0' && key <= '9';
    if (stage_ != RoundStage::Laying) {
        return isDigit ? typeAnswer(key - '0') : Drafted{.stray = StrayInput::NotANumberShown};
    }
    if (isDigit) {
        return typeDigit(key - '0');
    }
    if (const std::optional<Column> named = columnOfKey(key)) {
        column_ = named;
        space_.reset();
        return {};
    }
    if (key == keys::ability) {
        return nameAbility();
    }
    if (key == keys::endRound && !layout_.dice.empty()) {
        return judge();
    }
    return {.stray = StrayInput::NotOfARound};
}

Drafted RoundDraft::typeDigit(int digit)
{
    const std::optional<Column> next = column();
    if (digit == 0 && value_ == 0 && next) {
        if (!columnsMayVary(*rules_, before_)) {
            return {.stray = StrayInput::ColumnNeedsADie};
        }
        std::erase_if(layout_.dice, [&next](const LaidDie& die) { return columnOf(die.space) == next; });
        skipped_.add(*next);
        dropPartDie();
        dropVerdict();
        return {};
    }
    if (digit < 1 || digit > maxPips) {
        return {.stray = StrayInput::NotOfARound};
    }
    if (value_ == 0) {
        return pickDie({DieColour::Unknown, Pips{digit}});
    }
    return next ? pick(spaceAt(*next, digit)) : Drafted{.stray = StrayInput::WhichColumn};
}

Drafted RoundDraft::typeAnswer(int digit)
{
    std::size_t count = stage_ == RoundStage::Naming ? abilitiesAmongDice(*rules_, before_).size()
                                                     : indexOf(WayOut::DieMistyped) + 1;
    std::size_t index = indexOf(digit - 1);
    if (stage_ == RoundStage::Asking) {
        const std::vector<TableAnswer>& answers = round_->question()->answers;
        const auto found = digit == 0 ? answers.end() : std::ranges::find(answers, digit, &TableAnswer::key);
        index = static_cast<std::size_t>(found - answers.begin());
        count = answers.size() + (digit == 0 ? 1 : 0);
    }
    return index < count ? pickOption(index) : Drafted{.stray = StrayInput::NotANumberShown};
}

Drafted RoundDraft::pickDie(Die die)
{
    if (stage_ != RoundStage::Laying) {
        return {};
    }
    value_ = die.pips;
    return space_ ? lay() : Drafted{};
}

Drafted RoundDraft::pick(const Spot& spot)
{
    const auto* space = std::get_if<Space>(&spot);
    if (stage_ == RoundStage::Laying && space != nullptr) {
        space_ = *space;
        column_ = columnOf(*space);
        return value_ != 0 ? lay() : Drafted{};
    }
    if (stage_ != RoundStage::Asking) {
        return {};
    }
    const auto* cell = std::get_if<Cell>(&spot);
    const auto shows = [&](const TableAnswer& answer) {
        return (cell != nullptr && std::ranges::count(answer.cells, *cell) > 0) ||
               (space != nullptr && answer.spaces.contains(*space));
    };
    const std::vector<TableAnswer>& answers = round_->question()->answers;
    if (std::ranges::count_if(answers, shows) != 1) {
        return {.stray = StrayInput::NotANumberShown};
    }
    return pickOption(static_cast<std::size_t>(std::ranges::find_if(answers, shows) - answers.begin()));
}

std::vector<LaidDie>::iterator RoundDraft::dieReplacedBy(const LaidDie& die)
{
    std::vector<LaidDie>& dice = layout_.dice;
    const auto wrong =
        refusal_ && refusal_->die ? dice.begin() + static_cast<std::ptrdiff_t>(*refusal_->die) : dice.end();
    const auto clashes = [&](const LaidDie& other) {
        const bool mayShare = rules_->traits().digDieIgnoresColumns &&
                              (die.space > before_.excavator) != (other.space > before_.excavator);
        return columnOf(other.space) == columnOf(die.space) && !mayShare;
    };
    if (const auto clash = std::ranges::find_if(dice, clashes); clash != dice.end()) {
        return clash;
    }
    return wrong != dice.end() || !isFull() ? wrong : dice.end() - 1;
}

Drafted RoundDraft::lay()
{
    const LaidDie die{space_.value_or(Space{}), value_};
    if (const auto replaced = dieReplacedBy(die); replaced != layout_.dice.end()) {
        const Event needless = Scrap{replaced->space};
        *replaced = die;
        std::erase(layout_.among, needless);
    } else {
        layout_.dice.push_back(die);
    }
    skipped_.remove(columnOf(die.space));
    dropPartDie();
    dropVerdict();
    // Not before the last die, so that the keys of someone who does not look up keep their places.
    return isFull() ? judge() : Drafted{};
}

Drafted RoundDraft::judge()
{
    dropPartDie();
    dropVerdict();
    auto outcomes = outcomesOf(*rules_, before_, layout_);
    if (const auto* refusal = std::get_if<LayoutRefusal>(&outcomes)) {
        refusal_ = *refusal;
        return {.stray = StrayInput::LayoutRefused};
    }
    round_.emplace(before_, std::get<RoundOutcomes>(std::move(outcomes)));
    return afterAnswer();
}

Drafted RoundDraft::afterAnswer()
{
    leavesTableToMatch_ = false;
    stage_ = round_->question() ? RoundStage::Asking : RoundStage::Laying;
    return round_->question() ? Drafted{} : Drafted{round_->outcome().events};
}

Drafted RoundDraft::pickOption(std::size_t index)
{
    switch (stage_) {
    case RoundStage::Laying: break;
    case RoundStage::Naming: return pickAbility(abilitiesAmongDice(*rules_, before_).at(index));
    case RoundStage::NoneFits: return getOut(static_cast<WayOut>(index));
    case RoundStage::Asking:
        if (index < round_->question()->answers.size()) {
            round_->answer(index);
            return afterAnswer();
        }
        stage_ = RoundStage::NoneFits;
    }
    return {};
}

Drafted RoundDraft::getOut(WayOut way)
{
    if (way == WayOut::DieMistyped) {
        dropVerdict();
        return {};
    }
    leavesTableToMatch_ = way == WayOut::TableIsRight;
    // A game that has ended takes no fixes.
    const RoundOutcomes& all = round_->outcomes();
    const auto goesOn =
        std::ranges::find_if(all, [](const RoundOutcome& each) { return !each.state.isOver(); });
    const bool avoidsEnd = leavesTableToMatch_ && round_->outcome().state.isOver() && goesOn != all.end();
    return {avoidsEnd ? goesOn->events : round_->outcome().events};
}

Drafted RoundDraft::nameAbility()
{
    const std::vector<Ability> nameable = abilitiesAmongDice(*rules_, before_);
    if (nameable.size() == 1) {
        return pickAbility(nameable.front());
    }
    stage_ = nameable.empty() ? RoundStage::Laying : RoundStage::Naming;
    return {.stray = nameable.empty() ? StrayInput::NoAbilityAmongDice : StrayInput::None};
}

Drafted RoundDraft::pickAbility(Ability ability)
{
    if (std::erase(layout_.used, ability) == 0) {
        layout_.used.push_back(ability);
    }
    dropVerdict();
    return {};
}

std::optional<Space> RoundDraft::robotUnderADie() const
{
    const bool isOccupied = refusal_ && refusal_->die && refusal_->refusal.fault == Fault::SpaceOccupied;
    const Space space = isOccupied ? layout_.dice.at(*refusal_->die).space : Space{};
    return isOccupied && before_.base.robots().contains(space) ? std::optional{space} : std::nullopt;
}

EnterAction RoundDraft::enterAction() const
{
    if (stage_ != RoundStage::Laying) {
        return EnterAction::Nothing;
    }
    if (robotUnderADie()) {
        return EnterAction::ScrapAndPlace;
    }
    return isFull() && !refusal_ && value_ == 0 && !column_ ? EnterAction::TakeDice : EnterAction::Nothing;
}

Drafted RoundDraft::enter()
{
    if (const std::optional<Space> robot = robotUnderADie()) {
        layout_.among.emplace_back(Scrap{*robot});
    }
    return judge();
}

bool RoundDraft::backspace()
{
    if (stage_ == RoundStage::NoneFits || (stage_ == RoundStage::Asking && round_->takeBack())) {
        stage_ = RoundStage::Asking;
        return true;
    }
    if (std::exchange(stage_, RoundStage::Laying) == RoundStage::Naming) {
        return true;
    }
    const bool begun = isBegun();
    const bool skippedLast =
        !skipped_.empty() && (layout_.dice.empty() || skipped_.last() > columnOf(layout_.dice.back().space));
    if (value_ != 0 || column_) {
        dropPartDie();
    } else if (skippedLast) {
        skipped_.remove(skipped_.last());
    } else if (!layout_.dice.empty()) {
        value_ = layout_.dice.back().pips;
        column_ = columnOf(layout_.dice.back().space);
        std::erase(layout_.among, Event{Scrap{layout_.dice.back().space}});
        layout_.dice.pop_back();
        dropVerdict();
    } else {
        layout_ = {};
    }
    return begun;
}

bool RoundDraft::cancel()
{
    const bool begun = isBegun() || stage_ != RoundStage::Laying;
    if (stage_ == RoundStage::Laying) {
        layout_ = {};
        skipped_ = {};
    }
    dropPartDie();
    dropVerdict();
    return begun;
}

} // namespace skylog
