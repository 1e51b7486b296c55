#include "core/coach/evaluation/evaluator.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace skylog {
namespace {

/// Which facts changed is unpredictable, so all are tested, with no branch, before the few are acted on.
template <typename Test, typename Action>
void forEachWhere(std::span<const std::uint16_t> facts, Test test, Action action)
{
    constexpr std::size_t wordBits = 64;
    while (!facts.empty()) {
        const std::size_t count = std::min(facts.size(), wordBits);
        std::uint64_t passed = 0;
        for (std::size_t index = count; index-- > 0;) {
            passed = (2 * passed) + (test(facts[index]) ? 1U : 0U);
        }
        for (; passed != 0; passed &= passed - 1) {
            action(facts[static_cast<std::size_t>(std::countr_zero(passed))]);
        }
        facts = facts.subspan(count);
    }
}

} // namespace

Evaluator::Evaluator(const Rules& rules, const Network& network, const Kernels& kernels)
    : Judge(rules),
      network_(&network),
      kernels_(&kernels),
      reader_(rules),
      inputMap_(rules),
      known_(factBlocks.size())
{
    factRows_.reserve(factBlocks.size());
    setStrength(0);
}

void Evaluator::setStrength(double strength)
{
    const auto blend = [share = strength / strengthSpan](std::int32_t weight, std::int32_t more) {
        return static_cast<std::int32_t>(std::llround(weight + (share * more)));
    };
    for (std::size_t stage = 0; stage < stageCount; ++stage) {
        const Head& head = network_->heads[stage];
        std::ranges::transform(head.output.weights, head.outputByStrength.weights,
                               outputs_[stage].weights.begin(), blend);
        outputs_[stage].bias = blend(head.output.bias, head.outputByStrength.bias);
    }
}

float Evaluator::evaluate(const State& state)
{
    ++evaluations_;
    if (state.isOver()) {
        return valueOfResult(state);
    }
    reader_.read(state, facts_[turn_ % 2]);
    updateSums(facts_[turn_ % 2].all(), facts_[(turn_ + 1) % 2].all());
    const std::size_t stage = indexOf(stageOf(state));
    const std::int64_t output = kernels_->output(sums_, network_->heads[stage], outputs_[stage]);
    constexpr std::int64_t unitScale = std::int64_t{wideScale} * narrowScale;
    const float logOdds =
        static_cast<float>(output + (outputs_[stage].bias * unitScale)) / (unitScale * narrowScale);
    return std::clamp(logOdds, -certainty / 2, certainty / 2);
}

void Evaluator::updateSums(std::span<const std::uint16_t> facts, std::span<const std::uint16_t> previous)
{
    const std::uint64_t now = ++turn_;
    std::size_t added = 0;
    std::size_t removed = 0;
    Known* const known = known_.data();
    forEachWhere(
        facts,
        [known, now](std::uint16_t fact) {
            known[fact].lastSeen = now;
            return !known[fact].inSums;
        },
        [&](std::uint16_t fact) {
            if (known[fact].row == nullptr) {
                known[fact].row = addUp(fact);
            }
            if (!std::exchange(known[fact].inSums, true)) {
                added_[added++] = known[fact].row;
            }
        });
    forEachWhere(
        previous, [known, now](std::uint16_t fact) { return known[fact].lastSeen != now; },
        [&](std::uint16_t fact) {
            if (std::exchange(known[fact].inSums, false)) {
                removed_[removed++] = known[fact].row;
            }
        });
    kernels_->update(sums_, std::span{added_}.first(added), std::span{removed_}.first(removed));
}

const WideRow* Evaluator::addUp(std::uint16_t fact)
{
    scratch_.clear();
    inputMap_.append(fact, scratch_);
    if (scratch_.size() == 1) {
        return &network_->rows[scratch_.front()];
    }
    WideRow& sum = factRows_.emplace_back();
    for (const std::uint16_t input : scratch_) {
        const WideRow* row = &network_->rows[input];
        kernels_->update(sum, {&row, 1}, {});
    }
    return &sum;
}

} // namespace skylog
