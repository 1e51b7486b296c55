#include "core/teach/puzzle_idea.h"

#include "core/teach/solver.h"

#include <algorithm>

namespace skylog::teach {
namespace {

class IdeaFinder {
public:
    IdeaFinder(const Exercise& exercise, Events line)
        : game_(exercise.record), goal_(&exercise.goal), line_(std::move(line))
    {
    }

    std::vector<PuzzleIdea> all()
    {
        State state = game_.state();
        for (std::size_t index = 0; index < line_.size(); ++index) {
            const State before = state;
            Effects effects;
            game_.rules().applyLegal(state, line_[index], &effects);
            if (const auto* place = std::get_if<Place>(&line_[index])) {
                weighPlacement(index, *place, effects, state.damage > before.damage);
            } else if (const auto* use = std::get_if<Use>(&line_[index])) {
                weighRoom(index, *use, before, state);
            }
        }
        return ideas_;
    }

private:
    using Kind = PuzzleIdea::Kind;

    /// Ships are spawned as best suits the changed line, so that only the change is judged.
    bool works(Events line) const
    {
        std::erase_if(line, [](const Event& event) { return std::holds_alternative<Spawn>(event); });
        Standing standing{game_.state()};
        for (const Event& event : line) {
            if (goal_->isReached(standing) || !goal_->isOpen(standing) ||
                game_.rules().check(standing.state, event)) {
                return goal_->isReached(standing);
            }
            standing = goal_->after(game_.rules(), standing, event);
        }
        return goal_->isReached(standing) ||
               (standing.state.phase() == Phase::Spawn &&
                solve(game_.rules(), *goal_, standing).proof == Proof::Solvable);
    }

    bool worksElsewhereInColumn(std::size_t index, const Place& place) const
    {
        Events changed = line_;
        for (const Space space : allSpaces) {
            std::get<Place>(changed[index]).space = space;
            if (space != place.space && columnOf(space) == columnOf(place.space) && works(changed)) {
                return true;
            }
        }
        return false;
    }

    bool worksWithout(std::size_t index) const
    {
        Events changed = line_;
        changed.erase(changed.begin() + static_cast<std::ptrdiff_t>(index));
        return works(changed);
    }

    /// With another move for which `isLike` holds.
    template <typename Predicate>
    bool failsIfSwapped(std::size_t index, std::size_t firstOther, Predicate isLike) const
    {
        for (std::size_t other = firstOther; other < line_.size(); ++other) {
            Events changed = line_;
            std::swap(changed[index], changed[other]);
            if (isLike(line_[other]) && !works(changed)) {
                return true;
            }
        }
        return false;
    }

    void weighPlacement(std::size_t index, const Place& place, const Effects& effects, bool hit)
    {
        // A white die must come last whatever the arrows do.
        const auto isGreyDie = [](const Event& event) {
            const auto* other = std::get_if<Place>(&event);
            return other != nullptr && other->die.colour == DieColour::Grey;
        };
        const auto isArrow = [](const Effect& effect) {
            const auto* moved = effect.as<ShipMoved>();
            return moved != nullptr && moved->motion == Motion::Arrow;
        };
        if (isGreyDie(place) && std::ranges::any_of(effects, isArrow) &&
            failsIfSwapped(index, 0, isGreyDie)) {
            ideas_.push_back({Kind::ArrowOrder, place.space});
        }
        if (game_.rules().board().guns().contains(place.space) && !worksElsewhereInColumn(index, place)) {
            ideas_.push_back({Kind::Gun, place.space});
        }
        if (hit) {
            ideas_.push_back({Kind::HitTaken, place.space});
        }
    }

    void weighRoom(std::size_t index, const Use& use, const State& before, const State& after)
    {
        const auto isResearch = [&](const Event& event) {
            const auto* other = std::get_if<Use>(&event);
            return other != nullptr &&
                   game_.rules().board().spacesOf(RoomType::Research).contains(other->room);
        };
        if (worksWithout(index)) {
            return;
        }
        if (after.energy > before.energy) {
            ideas_.push_back({Kind::EnergyFirst, use.room});
        }
        if (isResearch(use) && failsIfSwapped(index, index + 1, isResearch)) {
            ideas_.push_back({Kind::ResearchInOrder, use.room});
        }
        for (const Space robot : before.base.robots()) {
            if (!after.base.robots().contains(robot) ||
                after.base.at(robot).pips != before.base.at(robot).pips) {
                ideas_.push_back({Kind::Robot, robot});
            }
        }
    }

    Game game_;
    const Goal* goal_;
    Events line_;
    std::vector<PuzzleIdea> ideas_;
};

} // namespace

std::vector<PuzzleIdea> ideasOf(const Puzzle& puzzle, const Events& line)
{
    constexpr std::size_t mostIdeas = 2;
    std::vector<PuzzleIdea> ideas = IdeaFinder{puzzle.exercise, line}.all();
    std::ranges::stable_sort(ideas, {}, &PuzzleIdea::kind);
    const auto repeats = std::ranges::unique(ideas, {}, &PuzzleIdea::kind);
    ideas.erase(repeats.begin(), repeats.end());
    if (ideas.empty()) {
        return {{puzzle.aim == Aim::Win ? PuzzleIdea::Kind::EnoughResearch : PuzzleIdea::Kind::DieForColumn}};
    }
    ideas.resize(std::min(ideas.size(), mostIdeas));
    return ideas;
}

} // namespace skylog::teach
