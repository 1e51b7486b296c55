#pragma once

#include "ui/shell/screen_inhibitor.h"

#include <QTimer>

#include <chrono>
#include <optional>

namespace skylog {

class Player;

/// Keeps the screen on while the open game is unfinished. A game that nobody has touched for `patience` has
/// been left, and lets the screen sleep.
class WakeKeeper : public QObject {
public:
    static constexpr std::chrono::hours usualPatience{1};

    WakeKeeper(Player& player, std::chrono::milliseconds patience, QObject* parent = nullptr);

    [[nodiscard]] bool keepsAwake() const { return inhibitor_.has_value(); }

private:
    void refresh();

    Player& player_;
    QTimer soon_;
    QTimer abandoned_;
    std::optional<ScreenInhibitor> inhibitor_;
};

} // namespace skylog
