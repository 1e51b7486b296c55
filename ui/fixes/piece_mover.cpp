#include "ui/fixes/piece_mover.h"

#include "ui/board/board_view.h"
#include "ui/fixes/piece_moves.h"

#include <utility>

namespace skylog {

PieceMover::PieceMover(FixDraft& draft, BoardView& board) : QObject(&board), draft_(&draft), board_(&board)
{
    board.setDraggable(true);
    connect(&board, &BoardView::activated, this, &PieceMover::touch);
    connect(&board, &BoardView::dragged, this, &PieceMover::carry);
    connect(&board, &BoardView::pointedAt, this, [this](const Spot& spot) {
        board_->setPreview(carrying_ ? previewOfCarrying(draft_->state(), draft_->selected(), spot)
                                     : Effects{});
    });
    connect(&draft, &FixDraft::edited, this, [this] { carrying_ = false; });
    connect(&draft, &FixDraft::changed, this, &PieceMover::present);
    present();
}

bool PieceMover::putDown()
{
    const bool wasCarrying = std::exchange(carrying_, false);
    present();
    return wasCarrying;
}

void PieceMover::touch(const Spot& spot)
{
    const Spot held = draft_->selected();
    const bool anotherPiece = holdsPiece(draft_->state(), spot) &&
                              !draft_->accepts(fixesForMove(draft_->rules(), draft_->state(), held, spot));
    if (carrying_ && spot == held) {
        putDown();
    } else if (carrying_ && !anotherPiece && carry(held, spot)) {
        return;
    } else if (const Fixes marker = fixesForMarker(spot); !marker.empty()) {
        draft_->attempt(marker);
    } else {
        carrying_ = holdsPiece(draft_->state(), spot);
        draft_->select(spot);
    }
}

/// False if the move means nothing. One that the rules refuse is explained.
bool PieceMover::carry(const Spot& from, const Spot& to)
{
    const Fixes fixes = fixesForMove(draft_->rules(), draft_->state(), from, to);
    if (!fixes.empty() && draft_->attempt(fixes)) {
        draft_->select(std::holds_alternative<NumberedToken>(from) ? from : to);
    }
    return !fixes.empty();
}

void PieceMover::present()
{
    board_->setPosition(draft_->sharedRules(), draft_->state());
    board_->setSelected({draft_->selected()});
    // Nearly every cell or space would take the piece, so only the places that are easy to miss are marked.
    Spots places = carrying_ ? Spots{Fixture::Mothership, Fixture::Supply, Fixture::City} : Spots{};
    std::erase_if(places, [this](const Spot& place) {
        return !draft_->accepts(fixesForMove(draft_->rules(), draft_->state(), draft_->selected(), place));
    });
    board_->setMarked(places);
    board_->setHighlighted(carrying_ ? Spots{draft_->selected()} : Spots{});
}

} // namespace skylog
