#include "core/play/play_step.h"

#include <utility>

namespace skylog {

PlayStep::PlayStep(const Rules& rules, State state, Events events) : events_(std::move(events))
{
    for (std::size_t index = 0; index < events_.size() && !refused_; ++index) {
        before_.push_back(state);
        if (const Verdict verdict = rules.apply(state, events_[index])) {
            refused_ = Conflict{index, *verdict};
        }
    }
}

} // namespace skylog
