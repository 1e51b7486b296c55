#include "core/coach/training/study.h"

#include <algorithm>
#include <array>
#include <utility>

namespace skylog {
namespace {

constexpr std::size_t batchSize = 256;
constexpr std::size_t rememberedExamples = 120'000;
constexpr float averagingShare = 0.15F;

} // namespace

void Study::add(std::vector<Example> examples, float rate, Random& random)
{
    owed_ += examples.size() * timesEachIsSeen_;
    for (Example& example : examples) {
        if (memory_.size() < rememberedExamples) {
            memory_.push_back(std::move(example));
        } else {
            memory_[oldest_] = std::move(example);
            oldest_ = (oldest_ + 1) % rememberedExamples;
        }
    }
    // A memory that is still small would be learnt by heart.
    const float filled = std::min(1.0F, 3 * static_cast<float>(memory_.size()) / rememberedExamples);
    std::array<const Example*, batchSize> batch{};
    for (; owed_ >= batchSize; owed_ -= batchSize) {
        std::ranges::generate(batch, [&] { return &random.pick(memory_); });
        error_ += (learner_.learn(batch, rate * filled) - error_) / 1000;
    }
}

Network Study::network(int games)
{
    Network network = learner_.average(averagingShare);
    network.gamesTrained = games;
    return network;
}

} // namespace skylog
