#include "core/round/laid_round.h"

#include <algorithm>
#include <compare>
#include <map>
#include <numeric>
#include <utility>

namespace skylog {
namespace {

constexpr std::size_t mostKeyedAnswers = 9;
constexpr std::size_t mostCellsAsked = 4;
/// Up to so many outcomes every way of asking is tried. Beyond, the question that splits them most evenly is.
constexpr std::size_t mostPlannedExactly = 16;

struct Split {
    Sight sight;
    std::vector<Candidates> parts;

    std::size_t largest() const { return std::ranges::max(parts, {}, &Candidates::size).size(); }
};

struct Effort {
    int most = 0;  ///< Questions, at the worst.
    int total = 0; ///< Summed over the outcomes.

    auto operator<=>(const Effort&) const = default;
};

/// How far apart some cells lie: those of one ship's possible stops are close together.
int spreadOf(const std::vector<Cell>& cells)
{
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    return static_cast<int>(indexOf(right.column) - indexOf(left.column)) + bottom.row - top.row;
}

class QuestionPlanner {
public:
    QuestionPlanner(const State& before, const RoundOutcomes& outcomes) : before_(before), outcomes_(outcomes)
    {
    }

    /// There must be several candidates.
    Split best(const Candidates& candidates)
    {
        std::vector<Split> splits = splitsOf(candidates);
        if (candidates.size() > mostPlannedExactly) {
            return *std::ranges::min_element(splits, {}, &Split::largest);
        }
        return *std::ranges::min_element(splits, {}, [this](const Split& split) { return effortOf(split); });
    }

private:
    Effort effortOf(const Split& split)
    {
        Effort effort;
        for (const Candidates& part : split.parts) {
            if (part.size() > 1 && !efforts_.contains(part)) {
                const Effort least = effortOf(best(part));
                efforts_.emplace(part, least);
            }
            const Effort further = part.size() > 1 ? efforts_.at(part) : Effort{};
            effort.most = std::max(effort.most, further.most + 1);
            effort.total += further.total + static_cast<int>(part.size());
        }
        return effort;
    }

    Split splitBy(const Sight& sight, const Candidates& candidates) const
    {
        std::map<Reading, Candidates> byReading;
        for (const std::size_t candidate : candidates) {
            byReading[readingOf(sight, before_, outcomes_[candidate].state)].push_back(candidate);
        }
        Split split{sight, {}};
        for (auto& [reading, part] : byReading) {
            split.parts.push_back(std::move(part));
        }
        return split;
    }

    /// In the order of preference.
    std::vector<Split> splitsOf(const Candidates& candidates) const
    {
        // Nothing else is known of a game that has ended, so that is asked first.
        if (Split ending = splitBy({SightKind::Ending}, candidates); ending.parts.size() > 1) {
            return {std::move(ending)};
        }
        std::vector<Sight> sights = fixedSights();
        if (candidates.size() <= mostPlannedExactly) {
            std::vector<Sight> ships;
            addShipSights({}, candidates, candidates, ships);
            std::ranges::stable_sort(ships, {}, [](const Sight& sight) { return spreadOf(sight.cells); });
            sights.insert(sights.end(), ships.begin(), ships.end());
        }
        std::ranges::stable_sort(sights, {}, &Sight::kind);
        std::vector<Split> splits;
        for (const Sight& sight : sights) {
            if (Split split = splitBy(sight, candidates); split.parts.size() > 1) {
                splits.push_back(std::move(split));
            }
        }
        const auto isLong = [](const Split& split) { return split.parts.size() > mostKeyedAnswers; };
        if (!std::ranges::all_of(splits, isLong)) {
            std::erase_if(splits, isLong);
        }
        return splits;
    }

    /// Extends `cells` to each set of which every candidate has a ship on exactly one, below the drop points.
    void addShipSights(std::vector<Cell> cells, const Candidates& all, const Candidates& uncovered,
                       std::vector<Sight>& sights) const
    {
        if (uncovered.empty()) {
            std::ranges::sort(cells, {}, [](Cell cell) { return std::pair{cell.column, cell.row}; });
            sights.push_back({.kind = SightKind::Ship, .cells = std::move(cells)});
            return;
        }
        if (cells.size() == mostCellsAsked) {
            return;
        }
        for (const Cell cell : outcomes_[uncovered.front()].state.ships.cells()) {
            const auto holds = [&](std::size_t index) { return outcomes_[index].state.ships.occupies(cell); };
            const auto hides = [&](std::size_t index) {
                return cell.row <= outcomes_[index].state.mothership;
            };
            if (std::ranges::count_if(all, holds) == std::ranges::count_if(uncovered, holds) &&
                std::ranges::none_of(all, hides)) {
                Candidates rest = uncovered;
                std::erase_if(rest, holds);
                cells.push_back(cell);
                addShipSights(cells, all, rest, sights);
                cells.pop_back();
            }
        }
    }

    const State& before_;
    const RoundOutcomes& outcomes_;
    std::map<Candidates, Effort> efforts_;
};

void markOnBoard(TableAnswer& answer, const Sight& sight, const State& state)
{
    RowSet rows;
    switch (sight.kind) {
    case SightKind::Ship:
        std::ranges::copy_if(sight.cells, std::back_inserter(answer.cells),
                             [&state](Cell cell) { return state.ships.occupies(cell); });
        break;
    case SightKind::SkyColumn: rows = state.ships.rows(sight.column); break;
    case SightKind::SkyTokens: rows = skyTokenRows(state, sight.column); break;
    case SightKind::BaseToken:
        if (const TokenPlace& place = state.token(sight.token); place.spot == TokenSpot::Base) {
            answer.spaces = {place.space};
        }
        break;
    case SightKind::BaseColumn: answer.spaces = state.base.occupied() & spacesIn(sight.column); break;
    default: break;
    }
    for (const int row : rows) {
        answer.cells.emplace_back(sight.column, row);
    }
}

} // namespace

LaidRound::LaidRound(const State& before, RoundOutcomes outcomes)
    : before_(before), outcomes_(std::move(outcomes)), trail_{Candidates(outcomes_.size())}
{
    std::iota(trail_.back().begin(), trail_.back().end(), std::size_t{0});
    ask();
}

void LaidRound::answer(std::size_t index)
{
    if (question_) {
        trail_.push_back(question_->answers.at(index).candidates);
        ask();
    }
}

bool LaidRound::takeBack()
{
    if (trail_.size() == 1) {
        return false;
    }
    trail_.pop_back();
    ask();
    return true;
}

std::optional<std::size_t> LaidRound::answerFrom(const State& table) const
{
    for (std::size_t index = 0; question_ && index < question_->answers.size(); ++index) {
        if (readingOf(question_->sight, before_, stateOf(question_->answers[index])) ==
            readingOf(question_->sight, before_, table)) {
            return index;
        }
    }
    return std::nullopt;
}

const RoundOutcome& LaidRound::nearestTo(const Fleet& sky) const
{
    return outcomes_[std::ranges::min(candidates(), {}, [&](std::size_t candidate) {
        const State& state = outcomes_[candidate].state;
        const auto unlike = [&](Cell cell) { return state.ships.at(cell) != sky.at(cell); };
        return std::pair{state.isOver(), std::ranges::count_if(sky.cells(), unlike) +
                                             std::ranges::count_if(state.ships.cells(), unlike)};
    })];
}

void LaidRound::ask()
{
    question_.reset();
    if (candidates().size() < 2) {
        return;
    }
    Split split = QuestionPlanner{before_, outcomes_}.best(candidates());
    const auto turnedUp = [this](const Candidates& part) {
        return tokensTurnedUp(before_, outcomes_[part.front()].state);
    };
    const bool byNumber =
        split.sight.kind == SightKind::TurnedTokens &&
        std::ranges::all_of(split.parts, [&](const Candidates& part) { return turnedUp(part).size() == 1; });
    TableQuestion question{split.sight, {}};
    for (Candidates& part : split.parts) {
        const std::size_t place = question.answers.size() + 1;
        const int key = byNumber ? turnedUp(part).first() : static_cast<int>(place);
        TableAnswer answer{std::move(part), place <= mostKeyedAnswers ? key : 0};
        markOnBoard(answer, split.sight, stateOf(answer));
        question.answers.push_back(std::move(answer));
    }
    question_ = std::move(question);
}

} // namespace skylog
