#pragma once

#include "ui/common/widgets.h"

namespace skylog {

class KeyButton;
class TrackPlay;

/// What the mothership will do next, and the button that has it done. At the end, how the game ended.
class MothershipBanner : public Card {
    Q_OBJECT

public:
    explicit MothershipBanner(TrackPlay& play, QWidget* parent = nullptr);

    void present();

private:
    class ActionSign;

    TrackPlay& play_;
    ActionSign* sign_;
    Label* lead_ = new Label(Type::Body, Colour::Muted);
    Label* action_ = new Label;
    Label* change_ = new Label;
    KeyButton* next_;
};

} // namespace skylog
