#pragma once

#include "core/play/moment/moment.h"
#include "core/play/play_step.h"

#include <QObject>

namespace skylog {

class Play;

/// Stands between the player and the log, as the tutor, the guide or a lesson. It may hold a step back to
/// question it, show a card, and keep answers off the screen. `Play::addGate` makes one.
class Gate : public QObject {
public:
    explicit Gate(Play& play) : play_(play) {}

    /// Sees each legal step. After true, it must later call `Play::passHeldStep` or `dropHeldStep`.
    virtual bool holds(const PlayStep& /*step*/) { return false; }
    /// The step that it held has passed, or was dropped.
    virtual void released() {}
    /// These two come before the next moment is worked out.
    virtual void gameOpened() {}
    virtual void positionChanged() {}

    /// Switches off what must not show now. Call `Play::refresh` when this or the card changes by itself.
    virtual void narrow(ViewOptions& /*options*/) const {}
    /// While it holds a step, a card takes the keys; with none, they wait for the step to pass.
    virtual std::optional<GateCard> card() { return {}; }
    virtual void answer(int /*number*/) {}

protected:
    Play& play() const { return play_; }

private:
    Play& play_;
};

} // namespace skylog
