#pragma once

#include "core/rules/effect.h"
#include "ui/table/lines_view.h"

#include <QCoreApplication>

#include <optional>

namespace skylog {

class GameController;
class MoveEntry;

/// What a card tells, with the effects that the board draws for it.
struct Outlook {
    QString title{}; ///< Empty when there is nothing to tell.
    Passage passage{};
    Effects effects{};
    std::optional<State> after{};
};

/// Works out what the preview and "On your table" show.
class Outlooks {
    Q_DECLARE_TR_FUNCTIONS(Outlooks)

public:
    /// What the move that is pointed at would do; else what the proposed order, or the ability in hand,
    /// would.
    static Outlook ahead(const MoveEntry& entry, const Events& pointed, bool previews);
    /// The moves to make for the last step that moved anything: a roll wipes no instructions.
    static Outlook behind(const GameController& controller);
    /// The moves to take back after an undo from `count` events; no title if nothing had moved.
    static Outlook undone(const GameController& controller, std::size_t count);

private:
    static Outlook ofMove(const MoveEntry& entry, const Events& move);
    static Outlook ofProposal(const MoveEntry& entry);
};

/// The lines without their details, one after another.
QString sentencesOf(const wording::Lines& lines);

} // namespace skylog
