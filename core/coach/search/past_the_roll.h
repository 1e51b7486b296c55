#pragma once

#include "core/coach/search/budget.h"
#include "core/coach/search/search_team.h"

#include <span>

namespace skylog {

/// A line up to the next roll or token, and what is thought of it.
struct Candidate {
    Events line;
    State outcome;
    float firstValue = 0; ///< The network's log-odds for `outcome`.
    double value = 0;     ///< The same, after looking past the roll.
    bool keep = false;    ///< It is looked into to the end, however far it trails.
    bool contending = true;
};

/// Improves the candidates' values by imagining rolls, the same ones for all, and searching each. Lines that
/// fall clearly behind drop out, and keep their distance from the best. The rolls come from the position
/// alone.
void lookPastTheRoll(std::span<Candidate> candidates, SearchTeam& team, const SearchBudget& budget);

} // namespace skylog
