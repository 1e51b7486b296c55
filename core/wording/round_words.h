#pragma once

#include "core/round/catch_up_draft.h"
#include "core/round/laid_round.h"
#include "core/round/sky_line.h"
#include "core/wording/line.h"

#include <QString>

#include <span>

/// A whole round as the dice lie, and catching up.
namespace skylog::wording {

/// Which die is wrong, and why.
QString explain(const LayoutRefusal& refusal, const Rules& rules, const Layout& layout);
QString explain(const SkyLineError& error);
QString explain(const CatchUpError& error, const Rules& rules);

/// "Is your ship on b8 or c8?"
QString questionFor(const Sight& sight);
/// For a button: "b8 (explosion 4)". `answer` is one of the round's open question.
QString labelOf(const Rules& rules, const LaidRound& round, const TableAnswer& answer);
QString noneOfTheseLabel();
/// What "None of these" means, to stand above `columnMoves`.
QString noneOfTheseText();
/// Each die's right move in an outcome, from column a to e: "Column b, a 4: b4 → b8 → c8 (arrow)."
Lines columnMoves(const Rules& rules, State before, const RoundOutcome& outcome);

/// What a whole dice phase brought about that is easy to miss: hits, icons, arrows, teleports, tokens and
/// abilities. The player has moved the ships already, so these tell what happened.
Lines roundNotes(const Rules& rules, const State& before, const Events& events);

/// The log's one line for a step that holds a `WholeRound`, or that `isCatchUp`. Empty for any other step.
QString stepLine(const Rules& rules, const State& before, std::span<const Event> step);

} // namespace skylog::wording
