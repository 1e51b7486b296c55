#include "core/coach/evaluation/kernels.h"

#include <algorithm>
#include <bit>

#ifdef SKYLOG_FOR_AVX2
#include <immintrin.h>
#endif

namespace skylog {
namespace {

constexpr std::int16_t activeLimit = wideCeiling * wideScale;

void updatePortably(WideRow& sums, Kernels::Rows added, Kernels::Rows removed)
{
    WideRow result = sums;
    for (const WideRow* row : added) {
        for (std::size_t unit = 0; unit < wideUnits; ++unit) {
            result.units[unit] = static_cast<std::int16_t>(result.units[unit] + row->units[unit]);
        }
    }
    for (const WideRow* row : removed) {
        for (std::size_t unit = 0; unit < wideUnits; ++unit) {
            result.units[unit] = static_cast<std::int16_t>(result.units[unit] - row->units[unit]);
        }
    }
    sums = result;
}

using NarrowSums = std::array<std::int32_t, narrowUnits>;

std::int64_t outputOf(const NarrowSums& narrow, const Head& head, const OutputLayer& layer)
{
    std::int64_t output = 0;
    for (std::size_t unit = 0; unit < narrowUnits; ++unit) {
        output += std::int64_t{std::max(narrow[unit] + head.biases[unit], 0)} * layer.weights[unit];
    }
    return output;
}

std::int64_t outputPortably(const WideRow& sums, const Head& head, const OutputLayer& layer)
{
    NarrowSums result{};
    for (std::size_t unit = 0; unit < wideUnits; unit += 2) {
        const auto first = std::clamp<std::int16_t>(sums.units[unit], 0, activeLimit);
        const auto second = std::clamp<std::int16_t>(sums.units[unit + 1], 0, activeLimit);
        if (first == 0 && second == 0) {
            continue;
        }
        const std::int16_t* weights = &head.weights[unit * narrowUnits];
        for (std::size_t out = 0; out < narrowUnits; ++out) {
            result[out] += (first * weights[2 * out]) + (second * weights[(2 * out) + 1]);
        }
    }
    return outputOf(result, head, layer);
}

#ifdef SKYLOG_FOR_AVX2
using Shorts = std::int16_t __attribute__((vector_size(32), may_alias));
using Ints = std::int32_t __attribute__((vector_size(32), may_alias));
constexpr std::size_t shortLanes = 16;
constexpr std::size_t wideVectors = wideUnits / shortLanes;

const Shorts* vectorsOf(const void* aligned)
{
    return static_cast<const Shorts*>(aligned);
}

SKYLOG_FOR_AVX2 void updateWithAvx2(WideRow& sums, Kernels::Rows added, Kernels::Rows removed)
{
    struct Lane {
        Shorts value;
    };
    auto* stored = static_cast<Shorts*>(static_cast<void*>(&sums));
    std::array<Lane, wideVectors> result{};
#pragma GCC unroll 16
    for (std::size_t part = 0; part < wideVectors; ++part) {
        result[part].value = stored[part];
    }
    for (const WideRow* row : added) {
#pragma GCC unroll 16
        for (std::size_t part = 0; part < wideVectors; ++part) {
            result[part].value += vectorsOf(row)[part];
        }
    }
    for (const WideRow* row : removed) {
#pragma GCC unroll 16
        for (std::size_t part = 0; part < wideVectors; ++part) {
            result[part].value -= vectorsOf(row)[part];
        }
    }
#pragma GCC unroll 16
    for (std::size_t part = 0; part < wideVectors; ++part) {
        stored[part] = result[part].value;
    }
}

SKYLOG_FOR_AVX2 Ints products(__m256i pair, const Shorts& weights)
{
    return __builtin_bit_cast(Ints, _mm256_madd_epi16(pair, __builtin_bit_cast(__m256i, weights)));
}

/// Most wide units are silent, so only the pairs with an active one are multiplied.
SKYLOG_FOR_AVX2 std::int64_t outputWithAvx2(const WideRow& sums, const Head& head, const OutputLayer& layer)
{
    constexpr std::size_t vectorsInAWord = wideVectors / 2;
    constexpr std::size_t pairsInAVector = shortLanes / 2;
    WideRow active = sums;
    auto* vectors = static_cast<Shorts*>(static_cast<void*>(&active));
    std::array<std::uint64_t, 2> activePairs{};
#pragma GCC unroll 16
    for (std::size_t part = 0; part < wideVectors; ++part) {
        const Shorts positive = vectors[part] > 0 ? vectors[part] : 0;
        vectors[part] = positive < activeLimit ? positive : activeLimit;
        const auto bits =
            _mm256_movemask_ps(__builtin_bit_cast(__m256, __builtin_bit_cast(Ints, positive) > 0));
        activePairs[part / vectorsInAWord] |= static_cast<std::uint64_t>(bits)
                                              << (pairsInAVector * (part % vectorsInAWord));
    }
    Ints first{};
    Ints second{};
    Ints third{};
    Ints fourth{};
    std::size_t firstPair = 0;
    for (std::uint64_t left : activePairs) {
        for (; left != 0; left &= left - 1) {
            const std::size_t pair = firstPair + static_cast<std::size_t>(std::countr_zero(left));
            const __m256i both = _mm256_broadcastd_epi32(_mm_loadu_si32(&active.units[2 * pair]));
            const Shorts* weights = vectorsOf(&head.weights) + (4 * pair);
            first += products(both, weights[0]);
            second += products(both, weights[1]);
            third += products(both, weights[2]);
            fourth += products(both, weights[3]);
        }
        firstPair += vectorsInAWord * pairsInAVector;
    }
    struct Sums {
        Ints first, second, third, fourth;
    };
    return outputOf(__builtin_bit_cast(NarrowSums, (Sums{first, second, third, fourth})), head, layer);
}
#endif

} // namespace

bool hasAvx2()
{
#ifdef SKYLOG_FOR_AVX2
    return __builtin_cpu_supports("avx2") != 0 && __builtin_cpu_supports("fma") != 0 &&
           __builtin_cpu_supports("bmi2") != 0;
#else
    return false;
#endif
}

const Kernels& portableKernels()
{
    static constexpr Kernels kernels{updatePortably, outputPortably};
    return kernels;
}

const Kernels& fastestKernels()
{
#ifdef SKYLOG_FOR_AVX2
    static constexpr Kernels avx2{updateWithAvx2, outputWithAvx2};
    if (hasAvx2()) {
        return avx2;
    }
#endif
    return portableKernels();
}

} // namespace skylog
