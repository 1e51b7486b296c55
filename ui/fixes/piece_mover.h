#pragma once

#include "core/rules/position/spot.h"

#include <QObject>

namespace skylog {

class BoardView;
class FixDraft;

/// Shows a draft on a board, and turns clicks, keys and drags on that board into fixes.
class PieceMover : public QObject {
    Q_OBJECT

public:
    PieceMover(FixDraft& draft, BoardView& board);

    /// False if no piece was picked up.
    bool putDown();

private:
    void touch(const Spot& spot);
    bool carry(const Spot& from, const Spot& to);
    void present();

    FixDraft* draft_;
    BoardView* board_;
    bool carrying_ = false; ///< The selected piece goes where the player clicks next.
};

} // namespace skylog
