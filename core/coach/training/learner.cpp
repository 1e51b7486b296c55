#include "core/coach/training/learner.h"

#include "core/coach/evaluation/kernels.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace skylog {

constexpr std::size_t floatLanes = 8;
constexpr float weightDecay = 0.02F;

struct alignas(64) FloatRow {
    std::array<float, wideUnits> units{};
};
using NarrowRow = std::array<float, narrowUnits>;

/// A head as rows: one for each wide unit, then the biases, the output weights, what strength adds to them,
/// and last the output bias and what strength adds to that.
using FloatHead = std::array<NarrowRow, wideUnits + 4>;
constexpr std::size_t biasRow = wideUnits;
constexpr std::size_t outputRow = wideUnits + 1;
constexpr std::size_t strengthRow = wideUnits + 2;
constexpr std::size_t outputBiasRow = wideUnits + 3;

struct alignas(64) HeadInTraining {
    FloatHead weights{};
    FloatHead average{};
    FloatHead gradient{};
    FloatHead momentum{};
    FloatHead variance{};
};

struct RowHistory {
    float variance = 0;
    float evidence = 0;
};

namespace {

template <std::size_t Size>
void addScaled(std::array<float, Size>& __restrict sum, const std::array<float, Size>& __restrict row,
               float scale)
{
#pragma GCC unroll 4
    for (std::size_t index = 0; index < Size; ++index) {
        sum[index] += scale * row[index];
    }
}

template <std::size_t Size>
void approach(std::array<float, Size>& __restrict average, const std::array<float, Size>& __restrict latest,
              float share)
{
    for (std::size_t index = 0; index < Size; ++index) {
        average[index] += share * (latest[index] - average[index]);
    }
}

/// Half a row at a time, which is what fits in the registers.
FloatRow sumOf(const std::vector<FloatRow>& rows, const Inputs& chosen)
{
    constexpr std::size_t half = wideUnits / 2;
    FloatRow sum;
    for (std::size_t start = 0; start < wideUnits; start += half) {
        std::array<float, half> part{};
        for (const std::uint16_t row : chosen) {
            const float* units = &rows[row].units[start];
            for (std::size_t unit = 0; unit < half; ++unit) {
                part[unit] += units[unit];
            }
        }
        std::ranges::copy(part, &sum.units[start]);
    }
    return sum;
}

/// Sums in separate lanes, which lets the compiler vectorise it without reordering.
template <std::size_t Size>
float dot(const std::array<float, Size>& left, const std::array<float, Size>& right)
{
    std::array<float, floatLanes> lanes{};
    for (std::size_t start = 0; start < Size; start += floatLanes) {
#pragma GCC unroll 1
        for (std::size_t lane = 0; lane < floatLanes; ++lane) {
            lanes[lane] += left[start + lane] * right[start + lane];
        }
    }
    return ((lanes[0] + lanes[4]) + (lanes[1] + lanes[5])) + ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]));
}

template <typename Whole>
Whole toWhole(float value, int scale)
{
    return static_cast<Whole>((value * static_cast<float>(scale)) + std::copysign(0.5F, value));
}

std::size_t pairedIndex(std::size_t unit, std::size_t out)
{
    return ((unit / 2) * 2 * narrowUnits) + (2 * out) + (unit % 2);
}

} // namespace

struct NetworkLearner::Weights {
    std::array<HeadInTraining, stageCount> heads{};
    std::vector<FloatRow> rows;
    std::vector<FloatRow> averages;
    std::vector<FloatRow> wideErrors; ///< One for each example of the batch.
    std::vector<Inputs> examplesWith; ///< For each input, the examples of the batch that have it.
    std::vector<RowHistory> history;
    float headEvidence = 0;

    float addGradient(const Example& example, std::uint16_t number);
    void stepRows(float rate);
    void stepHeads(float rate);
};

/// Returns the error.
float NetworkLearner::Weights::addGradient(const Example& example, std::uint16_t number)
{
    FloatRow wide = sumOf(rows, example.inputs);
    std::array<std::uint16_t, wideUnits> active{};
    std::size_t activeCount = 0;
    for (std::size_t unit = 0; unit < wideUnits; ++unit) {
        active[activeCount] = static_cast<std::uint16_t>(unit);
        activeCount += wide.units[unit] > 0 ? 1U : 0U;
        wide.units[unit] = std::min(wide.units[unit], float{wideCeiling});
    }
    HeadInTraining& head = heads[indexOf(example.stage)];
    NarrowRow narrow = head.weights[biasRow];
    for (const std::size_t unit : std::span{active}.first(activeCount)) {
        addScaled(narrow, head.weights[unit], wide.units[unit]);
    }
    std::ranges::transform(narrow, narrow.begin(), [](float sum) { return std::max(sum, 0.0F); });
    const float strength = example.strength / float{strengthSpan};
    NarrowRow output = head.weights[outputRow];
    addScaled(output, head.weights[strengthRow], strength);
    const float logOdds =
        dot(narrow, output) + head.weights[outputBiasRow][0] + (strength * head.weights[outputBiasRow][1]);
    const float error = (1 / (1 + std::exp(-logOdds))) - example.target;

    NarrowRow narrowError{};
    for (std::size_t out = 0; out < narrowUnits; ++out) {
        narrowError[out] = narrow[out] > 0 ? error * output[out] : 0;
    }
    head.gradient[outputBiasRow][0] += error;
    head.gradient[outputBiasRow][1] += error * strength;
    addScaled(head.gradient[outputRow], narrow, error);
    addScaled(head.gradient[strengthRow], narrow, error * strength);
    addScaled(head.gradient[biasRow], narrowError, 1);
    FloatRow& wideError = wideErrors.emplace_back();
    for (const std::size_t unit : std::span{active}.first(activeCount)) {
        addScaled(head.gradient[unit], narrowError, wide.units[unit]);
        wideError.units[unit] = wide.units[unit] < wideCeiling ? dot(head.weights[unit], narrowError) : 0;
    }
    for (const std::uint16_t input : example.inputs) {
        examplesWith[input].push_back(number);
    }
    return error;
}

void NetworkLearner::Weights::stepRows(float rate)
{
    constexpr float memory = 0.99F;
    for (std::size_t input = 0; input < rows.size(); ++input) {
        RowHistory& row = history[input];
        if (examplesWith[input].empty()) {
            continue;
        }
        const auto gradient = sumOf(wideErrors, examplesWith[input]).units;
        examplesWith[input].clear();
        row = {(memory * row.variance) + (dot(gradient, gradient) / wideUnits), (memory * row.evidence) + 1};
        const float step = rate / (std::sqrt(row.variance / row.evidence) + 1e-5F);
        auto& weights = rows[input].units;
        for (std::size_t unit = 0; unit < wideUnits; ++unit) {
            weights[unit] = (weights[unit] * (1 - (rate * weightDecay))) - (step * gradient[unit]);
        }
    }
}

void NetworkLearner::Weights::stepHeads(float rate)
{
    constexpr float memory = 0.998F;
    // Without this floor, the averages of a silent unit sink to numbers that processors handle very slowly.
    constexpr float trace = 1e-12F;
    headEvidence = (memory * headEvidence) + 1;
    const float perEvidence = 1 / headEvidence;
    for (HeadInTraining& head : heads) {
        for (std::size_t row = 0; row < head.weights.size(); ++row) {
            const float limit = row < wideUnits ? narrowWeightLimit : 16;
            for (std::size_t out = 0; out < narrowUnits; ++out) {
                const float gradient = head.gradient[row][out] + trace;
                const float momentum = (0.9F * head.momentum[row][out]) + (0.1F * gradient);
                const float variance = (memory * head.variance[row][out]) + (gradient * gradient);
                const float weight = (head.weights[row][out] * (1 - (rate * weightDecay))) -
                                     (rate * momentum / (std::sqrt(variance * perEvidence) + 1e-5F));
                head.gradient[row][out] = 0;
                head.momentum[row][out] = momentum;
                head.variance[row][out] = variance;
                head.weights[row][out] = std::min(std::max(weight, -limit), limit);
            }
        }
    }
}

namespace {

double learnPortably(NetworkLearner::Weights& weights, std::span<const Example* const> batch, float rate)
{
    double squares = 0;
    weights.wideErrors.clear();
    for (std::size_t number = 0; number < batch.size(); ++number) {
        const double error = weights.addGradient(*batch[number], static_cast<std::uint16_t>(number));
        squares += error * error;
    }
    weights.stepRows(rate);
    weights.stepHeads(rate);
    return squares / static_cast<double>(batch.size());
}

#ifdef SKYLOG_FOR_AVX2
SKYLOG_FOR_AVX2 double learnWithAvx2(NetworkLearner::Weights& weights, std::span<const Example* const> batch,
                                     float rate)
{
    return learnPortably(weights, batch, rate);
}
#endif

} // namespace

NetworkLearner::NetworkLearner(const Network& start) : weights_(std::make_unique<Weights>())
{
    const auto real = [](int whole, int scale) {
        return static_cast<float>(whole) / static_cast<float>(scale);
    };
    weights_->rows.resize(start.rows.size());
    weights_->examplesWith.resize(start.rows.size());
    weights_->history.resize(start.rows.size());
    for (std::size_t input = 0; input < start.rows.size(); ++input) {
        std::ranges::transform(start.rows[input].units, weights_->rows[input].units.begin(),
                               [&real](int whole) { return real(whole, wideScale); });
    }
    for (std::size_t stage = 0; stage < stageCount; ++stage) {
        const Head& from = start.heads[stage];
        FloatHead& to = weights_->heads[stage].weights;
        for (std::size_t out = 0; out < narrowUnits; ++out) {
            for (std::size_t unit = 0; unit < wideUnits; ++unit) {
                to[unit][out] = real(from.weights[pairedIndex(unit, out)], narrowScale);
            }
            to[biasRow][out] = real(from.biases[out], wideScale * narrowScale);
            to[outputRow][out] = real(from.output.weights[out], narrowScale);
            to[strengthRow][out] = real(from.outputByStrength.weights[out], narrowScale);
        }
        to[outputBiasRow][0] = real(from.output.bias, narrowScale);
        to[outputBiasRow][1] = real(from.outputByStrength.bias, narrowScale);
        weights_->heads[stage].average = to;
    }
    weights_->averages = weights_->rows;
}

NetworkLearner::~NetworkLearner() = default;

double NetworkLearner::learn(std::span<const Example* const> batch, float rate)
{
#ifdef SKYLOG_FOR_AVX2
    if (hasAvx2()) {
        return learnWithAvx2(*weights_, batch, rate);
    }
#endif
    return learnPortably(*weights_, batch, rate);
}

Network NetworkLearner::average(float share)
{
    Network network;
    network.rows.resize(weights_->rows.size());
    for (std::size_t input = 0; input < network.rows.size(); ++input) {
        approach(weights_->averages[input].units, weights_->rows[input].units, share);
        std::ranges::transform(weights_->averages[input].units, network.rows[input].units.begin(),
                               [](float weight) { return toWhole<std::int16_t>(weight, wideScale); });
    }
    for (std::size_t stage = 0; stage < stageCount; ++stage) {
        FloatHead& from = weights_->heads[stage].average;
        for (std::size_t row = 0; row < from.size(); ++row) {
            approach(from[row], weights_->heads[stage].weights[row], share);
        }
        Head& to = network.heads[stage];
        for (std::size_t out = 0; out < narrowUnits; ++out) {
            for (std::size_t unit = 0; unit < wideUnits; ++unit) {
                to.weights[pairedIndex(unit, out)] = toWhole<std::int16_t>(from[unit][out], narrowScale);
            }
            to.biases[out] = toWhole<std::int32_t>(from[biasRow][out], wideScale * narrowScale);
            to.output.weights[out] = toWhole<std::int32_t>(from[outputRow][out], narrowScale);
            to.outputByStrength.weights[out] = toWhole<std::int32_t>(from[strengthRow][out], narrowScale);
        }
        to.output.bias = toWhole<std::int32_t>(from[outputBiasRow][0], narrowScale);
        to.outputByStrength.bias = toWhole<std::int32_t>(from[outputBiasRow][1], narrowScale);
    }
    return network;
}

Network untrainedNetwork(Random& random)
{
    Network network;
    network.rows.resize(inputCount());
    const auto fill = [&random]<typename Whole, std::size_t Size>(std::array<Whole, Size>& weights,
                                                                  int limit) {
        std::ranges::generate(weights, [&] { return static_cast<Whole>(random.between(-limit, limit)); });
    };
    for (WideRow& row : network.rows) {
        fill(row.units, wideScale / 40);
    }
    // Equal heads make the wide layer learn what serves them all.
    Head head;
    fill(head.weights, narrowScale / 6);
    fill(head.output.weights, narrowScale / 3);
    head.biases.fill(wideScale * narrowScale / 10);
    network.heads = {head, head, head, head};
    return network;
}

} // namespace skylog
