#pragma once

#include "core/rules/events/effect.h"
#include "ui/table/passage.h"

#include <QCoreApplication>

#include <optional>

namespace skylog {

class GameController;
class MoveEntry;

/// What a card tells, with the effects that the board draws for it.
struct Briefing {
    QString title{}; ///< Empty when there is nothing to tell.
    Passage passage{};
    Effects effects{};
    std::optional<State> after{};
};

/// Works out what the preview and "On your table" show.
class Briefings {
    Q_DECLARE_TR_FUNCTIONS(Briefings)

public:
    /// What the move that is pointed at would do; else what the proposed order, or the ability in hand,
    /// would.
    static Briefing ahead(const MoveEntry& entry, const Events& pointed, bool previews);
    /// The moves to make for the last step that moved anything: a roll wipes no instructions.
    static Briefing behind(const GameController& controller);
    /// The moves to take back after an undo from `count` events; no title if nothing had moved.
    static Briefing undone(const GameController& controller, std::size_t count);

private:
    static Briefing ofMove(const MoveEntry& entry, const Events& move);
    static Briefing ofProposal(const MoveEntry& entry);
};

/// The lines without their details, one after another.
QString sentencesOf(const wording::Lines& lines);

} // namespace skylog
