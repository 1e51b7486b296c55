#pragma once

#include "core/teach/exercise.h"
#include "core/teach/marks.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skylog::teach {

struct Task {
    Exercise exercise;
    Text teaching; ///< The rule, or what there is to see.
    Text request;  ///< What to do with it; empty if the learner only watches.
    Text praise;   ///< What to remember, once it is done.
    Marks marks;
    Events wrongAnswer; ///< A likely mistake: refused by the rules, or explained by the goal.
};

/// In the order in which a newcomer meets them.
enum class CoursePart : std::uint8_t {
    Opening,
    Rules, ///< All that a first game needs.
    ModelGame,
    Further,
    Habits, ///< One for each that the coach's review names.
};

struct Lesson {
    std::string id;
    CoursePart part = CoursePart::Further;
    int chapter = 0; ///< It stays hidden until this chapter is opened.
    Text title;
    std::vector<Rule> rules; ///< Those that it teaches.
    std::string entry;       ///< Where the reference says more.
    std::vector<Task> tasks;

    bool precedesFirstGame() const { return part <= CoursePart::ModelGame; }
};

/// In the order in which they build on each other.
std::span<const Lesson> lessons();
std::span<const Lesson> lessonsOf(CoursePart part);
/// Null for an unknown id.
const Lesson* lessonById(std::string_view id);
/// The first lesson that teaches a rule; null for `Rule::None`.
const Lesson* lessonTeaching(Rule rule);

} // namespace skylog::teach
