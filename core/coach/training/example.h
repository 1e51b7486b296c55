#pragma once

#include "core/coach/evaluation/inputs.h"

namespace skylog {

/// A position, and the chance of winning that the network should give it.
struct Example {
    Inputs inputs;
    Stage stage = Stage::RoundStart;
    float target = 0;
    float strength = 0; ///< Of the player; always 0 for the coach's own network.
};

class ExampleWriter {
public:
    /// `rules` must outlive it.
    explicit ExampleWriter(const Rules& rules) : reader_(rules), inputMap_(rules) {}

    Example write(const State& state, double target, double strength = 0);

private:
    FactReader reader_;
    InputMap inputMap_;
    FactList facts_;
    Inputs scratch_;
};

} // namespace skylog
