#include "ui/table/table_input.h"

#include "core/wording/errors.h"
#include "ui/table/game_controller.h"
#include "ui/table/prompt_text.h"

#include <utility>

namespace skylog {
namespace {

/// Longer than any doubled key, and shorter than it takes to read a line and move a piece.
constexpr int defaultRepeatGuard = 500;

} // namespace

TableInput::TableInput(GameController& controller, QObject* parent)
    : QObject(parent), controller_(controller), repeatGuard_(defaultRepeatGuard)
{
    connect(&controller, &GameController::changed, this, &TableInput::followController);
    connect(&controller, &GameController::played, this, [this] { sinceLastStep_.start(); });
    connect(&controller, &GameController::refused, this, [this](const Event& event, const Refusal& refusal) {
        refused_ = Refused{event, refusal};
        emit entryChanged();
        emit complained();
    });
    connect(&controller, &GameController::holdChanged, this, [this](bool held) {
        if (!held) {
            replayWaitingStrokes();
        }
    });
    followController();
}

bool TableInput::isLive() const
{
    return controller_.hasGame() && (!controller_.looksBack() || controller_.corrects());
}

void TableInput::followController()
{
    forgetComplaint();
    if (controller_.hasGame()) {
        entry_.setPosition(controller_.game().sharedRules(), controller_.shownState());
    }
    emit positionChanged();
    emit entryChanged();
}

void TableInput::replayWaitingStrokes()
{
    const std::vector<Stroke> strokes = std::exchange(waiting_, {});
    // If the move was dropped, what was typed after it was meant for a position that never came.
    if (heldAt_ == controller_.game().cursor()) {
        entry_.cancel();
        emit entryChanged();
        return;
    }
    for (const Stroke stroke : strokes) {
        press(stroke);
    }
}

void TableInput::setProposalsOn(bool on)
{
    entry_.setProposalsOn(on);
    emit entryChanged();
}

void TableInput::forgetComplaint()
{
    refused_.reset();
    slip_ = Slip::None;
}

std::optional<wording::Line> TableInput::complaint() const
{
    if (refused_) {
        return wording::Line{
            wording::explain(refused_->refusal, entry_.rules(), entry_.state(), refused_->event),
            {},
            refused_->refusal.cause,
            true};
    }
    if (slip_ != Slip::None) {
        return wording::Line{PromptText::ofSlip(slip_), {}, {}, slip_ != Slip::TooSoon};
    }
    return std::nullopt;
}

void TableInput::press(Stroke stroke)
{
    if (!controller_.hasGame()) {
        return;
    }
    if (stroke.kind == Stroke::Kind::Escape) {
        escape();
        return;
    }
    if (controller_.holdsMove()) {
        waiting_.push_back(stroke);
        return;
    }
    if (!isLive()) {
        controller_.lookAt(controller_.game().cursor());
        if (stroke.kind != Stroke::Kind::Character) {
            return;
        }
    }
    if (stroke.kind == Stroke::Kind::Enter) {
        enter();
    } else if (stroke.kind == Stroke::Kind::Backspace) {
        backspace();
    } else {
        submit(typeCharacter(stroke.character));
    }
}

Entered TableInput::typeCharacter(char character)
{
    if (character == keys::endRound && comesTooSoon()) {
        return {.slip = Slip::TooSoon};
    }
    if (controller_.awaitsDraw() && entry_.choice() == nullptr && entry_.typed().empty() &&
        character <= '9') {
        return {.slip = Slip::AppRolls};
    }
    return entry_.type(character);
}

bool TableInput::comesTooSoon()
{
    if (sinceLastStep_.isValid() && sinceLastStep_.elapsed() < repeatGuard_) {
        return true;
    }
    sinceLastStep_.start();
    return false;
}

void TableInput::enter()
{
    const bool draws = controller_.awaitsDraw() && !entry_.isBegun();
    const bool over = entry_.state().isOver();
    if (!draws && !over && entry_.enterAction() == EnterAction::Nothing) {
        return;
    }
    if (comesTooSoon()) {
        slip_ = Slip::TooSoon;
        emit entryChanged();
    } else if (over) {
        emit resultAcknowledged();
    } else if (draws) {
        controller_.drawNow();
    } else {
        submit(entry_.enter());
    }
}

void TableInput::backspace()
{
    forgetComplaint();
    const Game& game = controller_.game();
    if (!entry_.backspace() && !controller_.looksBack() && game.cursor() > controller_.undoFloor() &&
        game.rules().setup().rolls == Rolls::Logged) {
        if (const auto* roll = std::get_if<Roll>(&game.record().events[game.cursor() - 1])) {
            controller_.seek(game.cursor() - 1);
            entry_.reopen(*roll);
        }
    }
    emit entryChanged();
}

void TableInput::escape()
{
    forgetComplaint();
    if (controller_.holdsMove()) {
        controller_.dropHeldMove();
    } else if (controller_.looksBack() && (!isLive() || !entry_.isBegun())) {
        controller_.lookAt(controller_.game().cursor());
    } else {
        entry_.cancel();
        emit entryChanged();
    }
}

void TableInput::click(const std::function<Entered()>& input)
{
    if (isLive() && !controller_.holdsMove()) {
        submit(input());
    }
}

void TableInput::pick(const Spot& spot)
{
    click([&] { return entry_.pick(spot); });
}

void TableInput::pickDie(Die die)
{
    click([&] { return entry_.pickDie(die); });
}

void TableInput::pickOption(std::size_t index)
{
    click([&] { return entry_.pickOption(index); });
}

void TableInput::pickAbility(Ability ability)
{
    click([&] { return entry_.pickAbility(ability); });
}

void TableInput::submit(const Entered& entered)
{
    refused_.reset();
    slip_ = entered.slip;
    if (!entered.move.empty()) {
        heldAt_ = controller_.game().cursor();
        controller_.play(entered.move);
        return;
    }
    emit entryChanged();
    if (slip_ != Slip::None) {
        emit complained();
    }
}

} // namespace skylog
