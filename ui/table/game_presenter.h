#pragma once

#include "core/rules/events/cause.h"
#include "core/rules/events/event.h"
#include "ui/table/viewing.h"

#include <QObject>

#include <cstddef>

namespace skylog {

class BoardView;
class PlayColumn;
class TableInput;

/// Puts the position, the move being entered and its preview on the board and in the column beside it.
class GamePresenter : public QObject {
    Q_OBJECT

public:
    GamePresenter(TableInput& input, BoardView& board, PlayColumn& column, const Viewing& viewing);

    /// The position that the controller shows has changed.
    void followPosition();
    void showPosition();
    /// It needs an open game.
    void showEntry();
    /// The latest refusal, else what is pointed at, else the latest effect.
    Cause causeInQuestion() const;

signals:
    void announced(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showAhead();
    void tellOfMove(std::size_t first);

    TableInput& input_;
    BoardView& board_;
    PlayColumn& column_;
    const Viewing& viewing_;
    Events pointedInList_;
    bool pointerIsStale_ = false; ///< It still rests where the last move was clicked.
    std::size_t lastCursor_ = 0;
    std::size_t undoneFrom_ = 0;
};

} // namespace skylog
