#pragma once

#include <QtGlobal>

#include <algorithm>
#include <atomic>
#include <optional>

namespace skylog {

/// How far a long job has come. Another thread may watch it, and ask the job to stop.
class JobProgress {
public:
    void begin(qint64 steps)
    {
        done_ = 0;
        steps_ = steps;
    }
    void step() { ++done_; }
    /// Empty while the job cannot tell.
    std::optional<int> percent() const
    {
        const qint64 steps = steps_;
        return steps > 1 ? std::optional(static_cast<int>(std::min<qint64>(done_, steps) * 100 / steps))
                         : std::nullopt;
    }

    void cancel() { cancelled_ = true; }
    bool isCancelled() const { return cancelled_; }

private:
    std::atomic<qint64> steps_ = 0;
    std::atomic<qint64> done_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace skylog
