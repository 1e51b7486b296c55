#pragma once

#include "core/teach/exercise.h"
#include "core/teach/marks.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skylog::teach {

struct Task {
    Exercise exercise;
    Text teaching; ///< The rule.
    Text request;  ///< What to do with it.
    Text praise;   ///< What to remember, once it is done.
    Marks marks;
    Events wrongAnswer; ///< A likely mistake: refused by the rules, or explained by the goal.
};

struct Lesson {
    std::string id;
    int chapter = 0; ///< It stays hidden until this chapter is opened.
    Text title;
    std::vector<Rule> rules; ///< Those that it teaches.
    std::string entry;       ///< Where the reference says more.
    std::vector<Task> tasks;
};

/// In the order in which they build on each other.
std::span<const Lesson> lessons();
/// Null for an unknown id.
const Lesson* lessonById(std::string_view id);
/// The first lesson that teaches a rule; null for `Rule::None`.
const Lesson* lessonTeaching(Rule rule);

/// The lessons that a first game needs come first, and there are so many of them.
inline constexpr int lessonsBeforeFirstGame = 10;

} // namespace skylog::teach
