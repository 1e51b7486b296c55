#include "core/coach/evaluation/evaluator.h"

#include <algorithm>

namespace skylog {

Evaluator::Evaluator(const Rules& rules, const Network& network, const Kernels& kernels)
    : rules_(&rules),
      network_(&network),
      kernels_(&kernels),
      reader_(rules),
      inputMap_(rules),
      known_(factBlocks.size())
{
    factRows_.reserve(factBlocks.size());
}

float Evaluator::evaluate(const State& state)
{
    ++evaluations_;
    if (state.isOver()) {
        // Among losses, prefer the one that got farthest.
        return state.result == Result::Won ? certainty : static_cast<float>(state.research) / 8 - certainty;
    }
    reader_.read(state, facts_[turn_ % 2]);
    updateSums(facts_[turn_ % 2], facts_[(turn_ + 1) % 2]);
    const Head& head = network_->heads[indexOf(stageOf(state))];
    const std::int64_t output = kernels_->output(sums_, head);
    constexpr std::int64_t unitScale = std::int64_t{wideScale} * narrowScale;
    const float logOdds =
        static_cast<float>(output + (head.outputBias * unitScale)) / (unitScale * narrowScale);
    return std::clamp(logOdds, -certainty / 2, certainty / 2);
}

void Evaluator::updateSums(FactList& facts, FactList& previous)
{
    // Which facts changed is unpredictable, so the lists are filled without branching on it.
    const std::uint64_t before = turn_++;
    const std::uint64_t now = turn_;
    std::size_t count = 0;
    std::size_t added = 0;
    for (const std::uint16_t fact : facts.all()) {
        Known& known = known_[fact];
        if (known.row == nullptr) {
            known.row = addUp(fact);
        }
        added_[added] = known.row;
        added += known.lastSeen < before ? 1 : 0;
        facts.items[count] = fact;
        count += known.lastSeen != now ? 1 : 0;
        known.lastSeen = now;
    }
    std::size_t removed = 0;
    for (const std::uint16_t fact : previous.all()) {
        const Known& known = known_[fact];
        removed_[removed] = known.row;
        removed += known.lastSeen != now ? 1 : 0;
    }
    facts.count = count;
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
