#pragma once

#include "ui/coach/thinker.h"
#include "ui/common/widgets.h"
#include "ui/table/move_gate.h"

#include <QPointer>

#include <optional>

namespace skylog {

class GameController;
class PlaySurface;
class Settings;

/// In tutor mode, holds each move while the coach weighs it, and speaks up only if it loses too much.
class TutorCard : public Card, public MoveGate {
    Q_OBJECT

public:
    TutorCard(PlaySurface& surface, Settings& settings);
    ~TutorCard() override;
    Q_DISABLE_COPY_MOVE(TutorCard)

    bool holds(const Game& game, const Events& move) override;

signals:
    void helped();
    void openedOrClosed();
    void hintRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void speakUp(const Decision& slip, bool calibrated);
    void fallSilent();
    void setTexts();

    PlaySurface& surface_;
    QPointer<GameController> controller_;
    Settings& settings_;
    Label* message_;
    QPushButton* thinkAgain_;
    QPushButton* hint_;
    QPushButton* playAnyway_;
    std::optional<Decision> measuredSlip_; ///< Empty where the coach shows no chances.
    Thinker thinker_;
};

} // namespace skylog
