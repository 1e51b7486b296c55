#pragma once

#include "core/rules/events/effect.h"
#include "core/wording/line.h"

#include <QCoreApplication>

#include <optional>
#include <span>

namespace skylog {

class MoveDraft;
class Rules;
class Play;
struct ViewOptions;

struct CardText {
    wording::Lines lines{};
    QString footnote{}; ///< Small and quiet, and the first thing to go when room is short.
    bool numbered = false;

    bool operator==(const CardText&) const = default;
};

/// What a card tells, with the effects that the board draws for it.
struct EffectsCard {
    QString title{}; ///< Empty when there is nothing to tell.
    CardText text{};
    Effects effects{};
    std::optional<State> after{};
    bool isNews = false; ///< It tells of the step that was just logged.

    /// The rule behind its first warning, or else behind its last line.
    Cause cause() const;
};

/// Works out what the preview and "On your table" show.
class EffectsCards {
    Q_DECLARE_TR_FUNCTIONS(EffectsCards)

public:
    /// What the move that is pointed at would do; else what the proposed order, or the ability in hand,
    /// would.
    static EffectsCard ahead(const MoveDraft& draft, const Events& pointed, const ViewOptions& options);
    /// The moves to make for the last step that moved anything: a roll wipes no instructions.
    static EffectsCard behind(const Play& play);
    /// The moves that take a table, which still lies as `table`, back to the game's position.
    static EffectsCard undone(const Play& play, const State& table);
    static EffectsCard afterEdit();

private:
    static EffectsCard ofMove(const MoveDraft& draft, const Events& move);
    static EffectsCard ofProposal(const MoveDraft& draft, const ViewOptions& options);
    static wording::Lines roundEnd(const Rules& rules, const State& state, const ViewOptions& options);
    static EffectsCard ofWholeRound(const Play& play, std::span<const Event> line);
};

/// The lines without their details, one after another.
QString sentencesOf(const wording::Lines& lines);

} // namespace skylog
