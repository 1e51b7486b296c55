#include "ui/table/game_presenter.h"

#include "core/wording/table_moves.h"
#include "ui/board/board_view.h"
#include "ui/board/spot_text.h"
#include "ui/table/game_controller.h"
#include "ui/table/option_search.h"
#include "ui/table/play_column.h"
#include "ui/table/prompt_text.h"
#include "ui/table/table_input.h"
#include "ui/table/targets.h"

#include <QEvent>

#include <utility>

namespace skylog {

GamePresenter::GamePresenter(TableInput& input, BoardView& board, PlayColumn& column, const Viewing& viewing)
    : input_(input), board_(board), column_(column), viewing_(viewing)
{
    board.installEventFilter(this);
    connect(&input.controller(), &GameController::opened, this, [this] { lastCursor_ = 0; });
    connect(&input.controller(), &GameController::played, this, &GamePresenter::tellOfMove);
    connect(&input, &TableInput::complained, this,
            [this] { emit announced(input_.complaint().value_or(wording::Line{}).text); });
    connect(&board, &BoardView::pointedAt, this, [this] {
        pointerIsStale_ = false;
        showAhead();
    });
    connect(&column.prompt(), &PromptCard::pointedAt, this, [this](const Events& move) {
        pointedInList_ = move;
        showAhead();
    });
}

void GamePresenter::followPosition()
{
    const GameController& controller = input_.controller();
    undoneFrom_ = std::exchange(lastCursor_, controller.hasGame() ? controller.game().cursor() : 0);
    pointerIsStale_ = true;
    showPosition();
}

void GamePresenter::showPosition()
{
    const GameController& controller = input_.controller();
    if (!controller.hasGame()) {
        board_.setPosition(nullptr, {});
        return;
    }
    const Game& game = controller.game();
    const bool wasUndone =
        !controller.looksBack() && undoneFrom_ > game.cursor() && undoneFrom_ <= game.reach();
    Briefing behind = wasUndone ? Briefings::undone(controller, undoneFrom_) : Briefing{};
    if (behind.title.isEmpty()) {
        behind = Briefings::behind(controller);
    }
    board_.setPosition(game.sharedRules(), controller.shownState());
    board_.setTrail(behind.effects);
    column_.showPosition(game.rules(), controller.shownState(), behind);
}

void GamePresenter::showEntry()
{
    const MoveEntry& entry = input_.entry();
    const bool live = input_.isLive();
    board_.setMarked(live ? targetsOf(entry) : Spots{});
    board_.setSelected(live && entry.choice() != nullptr ? subjectOf(entry.state(), *entry.choice())
                                                         : Spots{});
    pointedInList_.clear();
    column_.prompt().refresh(viewing_);
    showAhead();
}

void GamePresenter::showAhead()
{
    if (!input_.controller().hasGame()) {
        return;
    }
    const MoveEntry& entry = input_.entry();
    Events pointed = pointedInList_;
    if (pointed.empty() && !pointerIsStale_) {
        pointed = moveAt(entry, board_.pointed());
    }
    const Briefing ahead = input_.isLive() && !viewing_.previewsHeldBack
                               ? Briefings::ahead(entry, pointed, viewing_.previewsOn)
                               : Briefing{};
    // Ghosts of the mothership phase would bury the trail of what was just done.
    board_.setPreview(pointed.empty() ? Effects{} : ahead.effects);
    column_.showAhead(ahead, entry.state(), viewing_);
}

void GamePresenter::tellOfMove(std::size_t first)
{
    const GameController& controller = input_.controller();
    if (!controller.hasGame() || first >= controller.game().cursor()) {
        return;
    }
    const Game& game = controller.game();
    const wording::Lines lines = wording::tableMoves(game, first, game.cursor() - first);
    if (lines.empty()) {
        return;
    }
    board_.playTrail(board_.overlay().trail);
    const MoveEntry& entry = input_.entry();
    emit announced(sentencesOf(lines) +
                   (entry.choice() != nullptr ? u' ' + PromptText::question(entry) : QString{}));
}

Cause GamePresenter::causeInQuestion() const
{
    const GameController& controller = input_.controller();
    if (!controller.hasGame()) {
        return {};
    }
    if (const auto complaint = input_.complaint(); complaint && complaint->cause != Cause{}) {
        return complaint->cause;
    }
    const Cause pointed = pointerIsStale_
                              ? Cause{}
                              : causeOfSpot(controller.rules(), controller.shownState(), board_.pointed());
    return pointed != Cause{} ? pointed : column_.latestCause();
}

/// A tooltip would cover the marked spaces, and the preview says more.
bool GamePresenter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::ToolTip && !board_.overlay().marked.empty();
}

} // namespace skylog
