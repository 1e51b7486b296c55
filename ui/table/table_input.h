#pragma once

#include "core/wording/line.h"
#include "ui/table/move_entry.h"
#include "ui/table/stroke.h"

#include <QElapsedTimer>
#include <QObject>

#include <functional>
#include <optional>
#include <vector>

namespace skylog {

class GameController;

/// Carries the player's keys and clicks to the controller, and remembers what went wrong with the last one.
class TableInput : public QObject {
    Q_OBJECT

public:
    explicit TableInput(GameController& controller, QObject* parent = nullptr);

    GameController& controller() const { return controller_; }
    /// For the position shown. It needs an open game.
    const MoveEntry& entry() const { return entry_; }
    /// False while an earlier position is merely looked at.
    bool isLive() const;

    void press(Stroke stroke);
    void pick(const Spot& spot);
    void pickDie(Die die);
    void pickOption(std::size_t index);
    void pickAbility(Ability ability);

    void setProposalsOn(bool on);
    void setRepeatGuard(int milliseconds) { repeatGuard_ = milliseconds; }

    /// Why the last input came to nothing, in the current language.
    std::optional<wording::Line> complaint() const;

signals:
    /// Another position is shown. `entryChanged` follows.
    void positionChanged();
    void entryChanged();
    void complained();
    /// Enter was pressed on a finished game.
    void resultAcknowledged();

private:
    struct Refused {
        Event event;
        Refusal refusal;
    };

    void followController();
    void replayWaitingStrokes();
    void click(const std::function<Entered()>& input);
    void submit(const Entered& entered);
    void forgetComplaint();
    Entered typeCharacter(char character);
    void enter();
    void backspace();
    void escape();
    bool comesTooSoon();

    GameController& controller_;
    MoveEntry entry_;
    std::optional<Refused> refused_;
    Slip slip_ = Slip::None;
    std::vector<Stroke> waiting_; ///< Typed while a gate held a move.
    std::size_t heldAt_ = 0;      ///< The cursor when the last move was sent.
    QElapsedTimer sinceLastStep_;
    int repeatGuard_;
};

} // namespace skylog
