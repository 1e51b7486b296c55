#pragma once

#include "core/rules/rules.h"

namespace skylog {

/// Log-odds of a won game: beyond anything that a judge says of an open one.
inline constexpr float certainty = 40;

/// Whatever tells a search how good a position is.
class Judge {
public:
    /// `rules` must outlive it.
    explicit Judge(const Rules& rules) : rules_(&rules) {}
    Judge(const Judge&) = delete;
    Judge(Judge&&) = delete;
    Judge& operator=(const Judge&) = delete;
    Judge& operator=(Judge&&) = delete;
    virtual ~Judge() = default;

    /// The log-odds of winning.
    virtual float evaluate(const State& state) = 0;
    const Rules& rules() const { return *rules_; }

protected:
    /// Among losses, it prefers the one that got farthest.
    static float valueOfResult(const State& state)
    {
        return state.result == Result::Won ? certainty : (static_cast<float>(state.research) / 8) - certainty;
    }

private:
    const Rules* rules_;
};

} // namespace skylog
