#pragma once

#include "ui/common/page.h"

namespace skylog {

class NewGameView;

/// Holds the new-game form, and starts the game that is chosen on it.
class SetupPage : public Page {
    Q_OBJECT

public:
    explicit SetupPage(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    [[nodiscard]] NewGameView& form() const { return *form_; }

private:
    NewGameView* form_;
};

} // namespace skylog
