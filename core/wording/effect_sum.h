#pragma once

#include "core/rules/events/effect.h"

namespace skylog::wording {

/// A track over several effects.
struct TrackSum {
    bool touched = false;
    int from = 0;
    int to = 0;
    int up = 0;
    int down = 0;
    int wasted = 0;

    void add(int before, int after, int lost = 0);
    int net() const { return to - from; }
};

/// What some effects come to, whatever their order.
struct EffectSum {
    EffectSum() = default;
    explicit EffectSum(const Effects& effects) { add(effects); }
    void add(const Effects& effects);

    TrackSum energy;
    TrackSum research;
    TrackSum damage;
    TrackSum excavator;
    TrackSum mothership;
    int shotDown = 0;
    int cityHits = 0;
    int robotsBuilt = 0;
    bool fightersFlew = false;
    Result result = Result::None;
};

} // namespace skylog::wording
