#include "core/coach/evaluation/network.h"
#include "embedded/coachWeights.h"

#include <stdexcept>
#include <utility>

namespace skylog {

const Network& shippedNetwork()
{
    static const Network network = [] {
        std::optional<Network> read = readNetwork(embedded::coachWeights());
        if (!read) {
            throw std::logic_error(
                "resources/coach/weights.bin does not fit the network's inputs: train it again");
        }
        return std::move(*read);
    }();
    return network;
}

} // namespace skylog
