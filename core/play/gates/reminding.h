#pragma once

#include "core/play/gate.h"
#include "core/player/study_log.h"

namespace skylog {

/// Points out each of the common mistakes, the first time that it could happen in a real game.
/// It never holds play up, and its card goes away with the next move.
class Reminding : public Gate {
    Q_OBJECT

public:
    Reminding(Play& play, StudyLog studies);

    void setOn(bool on);

    void positionChanged() override { shown_ = nullptr; }
    std::optional<GateCard> card() override;
    void answer(int number) override;

signals:
    void whyRequested(const skylog::Cause& cause);
    /// The player wants no more reminders.
    void stopped();

private:
    void remind(std::size_t firstEvent);

    StudyLog studies_;
    bool on_ = true;
    const teach::Reminder* shown_ = nullptr;
};

} // namespace skylog
