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

const Network& shippedPlayerNetwork()
{
    // Until it has weights of its own: the coach's log-odds, less a handicap that shrinks with strength.
    static const Network network = [] {
        Network handicapped = shippedNetwork();
        for (Head& head : handicapped.heads) {
            head.output.bias -= 4 * narrowScale;
            head.outputByStrength.bias = 2 * narrowScale;
        }
        return handicapped;
    }();
    return network;
}

} // namespace skylog
