#include "ui/shell/wake_keeper.h"

#include "core/journal/journal.h"
#include "core/player/player.h"

namespace skylog {

WakeKeeper::WakeKeeper(Player& player, std::chrono::milliseconds patience, QObject* parent)
    : QObject(parent), player_(player)
{
    // A little later, so that neither start-up nor a move waits for it.
    soon_.setInterval(std::chrono::milliseconds(200));
    soon_.setSingleShot(true);
    abandoned_.setInterval(patience);
    abandoned_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &WakeKeeper::refresh);
    connect(&abandoned_, &QTimer::timeout, this, [this] { inhibitor_.reset(); });
    connect(&player, &Player::gameOpened, &soon_, qOverload<>(&QTimer::start));
    connect(&player.journal(), &Journal::gameChanged, &soon_, qOverload<>(&QTimer::start));
    soon_.start();
}

void WakeKeeper::refresh()
{
    const auto game = player_.journal().summary(player_.openGameId());
    if (!game || game->result != PlayResult::InProgress) {
        inhibitor_.reset();
        return;
    }
    if (!inhibitor_) {
        inhibitor_.emplace();
    }
    abandoned_.start();
}

} // namespace skylog
