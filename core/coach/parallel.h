#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>
#include <vector>

namespace skylog {

/// The cores of this machine, up to the four that the coach's jobs can keep busy.
inline int usefulThreads()
{
    return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 4U));
}

/// Hands out the numbers below a count, once each, to any thread that asks.
class Tickets {
public:
    explicit Tickets(std::size_t count) : count_(count) {}

    bool take(std::size_t& ticket)
    {
        ticket = next_++;
        return ticket < count_;
    }
    void cancel() { next_ = count_; }

private:
    std::size_t count_;
    std::atomic<std::size_t> next_ = 0;
};

/// Runs `work` on so many threads, the caller's among them, and waits for all.
template <typename Work>
void onThreads(int count, const Work& work)
{
    std::vector<std::thread> others;
    for (int index = 1; index < count; ++index) {
        others.emplace_back(work);
    }
    work();
    for (std::thread& thread : others) {
        thread.join();
    }
}

} // namespace skylog
