#include "core/coach/evaluation/network.h"
#include "embedded/coachWeights.h"
#include "embedded/playerWeights.h"

#include <stdexcept>
#include <utility>

namespace skylog {
namespace {

Network readShipped(std::string_view bytes)
{
    std::optional<Network> read = readNetwork(bytes);
    if (!read) {
        throw std::logic_error(
            "The weights in resources/coach do not fit the network's inputs: train them again");
    }
    return std::move(*read);
}

} // namespace

const Network& shippedNetwork()
{
    static const Network network = readShipped(embedded::coachWeights());
    return network;
}

const Network& shippedPlayerNetwork()
{
    static const Network network = readShipped(embedded::playerWeights());
    return network;
}

} // namespace skylog
