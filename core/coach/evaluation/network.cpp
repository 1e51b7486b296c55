#include "core/coach/evaluation/network.h"

#include "core/coach/evaluation/inputs.h"

#include <algorithm>
#include <cmath>
#include <type_traits>

namespace skylog {
namespace {

constexpr std::string_view weightsSignature = "skylog-weights 2\n";
constexpr std::string_view firstWeightsSignature = "skylog-weights 1\n";
constexpr double calibrationScale = 65536;

/// Visits every stored number in the order of the file, where they are little-endian.
template <typename AnyNetwork, typename Visit>
void visitNumbers(AnyNetwork& network, bool withStrength, Visit visit)
{
    visit(network.gamesTrained);
    for (auto& calibration : network.calibrations) {
        visit(calibration.slope);
        visit(calibration.shift);
        visit(calibration.shiftPerRound);
        visit(calibration.bend);
        visit(calibration.games);
    }
    for (auto& head : network.heads) {
        std::ranges::for_each(head.weights, visit);
        std::ranges::for_each(head.biases, visit);
        std::ranges::for_each(head.output.weights, visit);
        visit(head.output.bias);
        if (withStrength) {
            std::ranges::for_each(head.outputByStrength.weights, visit);
            visit(head.outputByStrength.bias);
        }
    }
    if (withStrength) {
        std::ranges::for_each(network.ratingFormula, visit);
    }
    for (auto& row : network.rows) {
        std::ranges::for_each(row.units, visit);
    }
}

template <typename Number>
constexpr std::size_t storedBytes = std::min(sizeof(Number), sizeof(std::int32_t));

bool withinLimits(const Head& head)
{
    const auto within = [](int limit) {
        return [limit](int weight) { return weight >= -limit && weight <= limit; };
    };
    return std::ranges::all_of(head.weights, within(narrowWeightLimit * narrowScale)) &&
           std::ranges::all_of(head.biases, within(64 * wideScale * narrowScale)) &&
           std::ranges::all_of(head.output.weights, within(64 * narrowScale)) &&
           std::ranges::all_of(head.outputByStrength.weights, within(64 * narrowScale));
}

} // namespace

std::string writeNetwork(const Network& network)
{
    std::string bytes{weightsSignature};
    visitNumbers(network, true, [&bytes]<typename Number>(Number number) {
        const auto bits = static_cast<std::uint32_t>(
            std::lround(std::is_integral_v<Number> ? number : number * calibrationScale));
        for (std::size_t byte = 0; byte < storedBytes<Number>; ++byte) {
            bytes.push_back(static_cast<char>(bits >> (8 * byte)));
        }
    });
    return bytes;
}

std::optional<Network> readNetwork(std::string_view bytes)
{
    Network network;
    const bool withStrength = bytes.starts_with(weightsSignature);
    std::size_t beforeRows = weightsSignature.size();
    visitNumbers(network, withStrength,
                 [&beforeRows]<typename Number>(Number) { beforeRows += storedBytes<Number>; });
    const auto holds = [&](std::size_t rows) {
        return bytes.size() == beforeRows + (rows * sizeof(WideRow));
    };
    network.rows.resize(holds(inputCount()) ? inputCount() : firstReleaseInputCount());
    if ((!withStrength && !bytes.starts_with(firstWeightsSignature)) || !holds(network.rows.size())) {
        return std::nullopt;
    }
    const char* next = bytes.data() + weightsSignature.size();
    visitNumbers(network, withStrength, [&next]<typename Number>(Number& number) {
        std::uint32_t bits = 0;
        for (std::size_t byte = 0; byte < storedBytes<Number>; ++byte) {
            bits |= std::uint32_t{static_cast<std::uint8_t>(*next++)} << (8 * byte);
        }
        if constexpr (std::is_integral_v<Number>) {
            number = static_cast<Number>(bits);
        } else {
            number = static_cast<std::int32_t>(bits) / calibrationScale;
        }
    });
    network.rows.resize(inputCount());
    if (!std::ranges::all_of(network.heads, withinLimits)) {
        return std::nullopt;
    }
    return network;
}

} // namespace skylog
