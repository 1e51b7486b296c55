#pragma once

#include "core/coach/evaluation/network.h"

#include <cstdint>
#include <span>

#if defined(__x86_64__) && defined(__GNUC__) && !defined(SKYLOG_SCALAR_COACH)
/// Compiles one function, and all that it calls, for AVX2. Call it only if `hasAvx2()`.
#define SKYLOG_FOR_AVX2 [[gnu::target("avx2,fma,bmi,bmi2,popcnt"), gnu::flatten]]
#endif

namespace skylog {

bool hasAvx2();

/// The network's inner loops. Every version gives exactly the same numbers.
struct Kernels {
    using Rows = std::span<const WideRow* const>;

    void (*update)(WideRow& sums, Rows added, Rows removed);
    /// The log-odds less their bias, times `wideScale` and twice `narrowScale`.
    std::int64_t (*output)(const WideRow& sums, const Head& head, const OutputLayer& layer);
};

/// Plain loops, which the compiler vectorises for whatever every machine of the kind has: SSE2 or NEON.
const Kernels& portableKernels();
const Kernels& fastestKernels();

} // namespace skylog
