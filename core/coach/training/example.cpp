#include "core/coach/training/example.h"

#include <algorithm>

namespace skylog {

Example ExampleWriter::write(const State& state, double target, double strength)
{
    scratch_.clear();
    reader_.read(state, facts_);
    const std::span<std::uint16_t> facts = facts_.all();
    std::ranges::sort(facts);
    for (const std::uint16_t fact : std::span{facts.begin(), std::ranges::unique(facts).begin()}) {
        inputMap_.append(fact, scratch_);
    }
    return {scratch_, stageOf(state), static_cast<float>(target), static_cast<float>(strength)};
}

} // namespace skylog
