#include "core/teach/lesson.h"

#include "core/teach/teaching_data.h"
#include "embedded/campaignLessonsJson.h"
#include "embedded/habitLessonsJson.h"
#include "embedded/lessonsJson.h"
#include "embedded/walkthroughsJson.h"

#include <algorithm>
#include <map>

namespace skylog::teach {
namespace {

Goal goalOfTask(const data::Json& task, const Record& record)
{
    static const std::map<std::string, Horizon> horizons{{"move", Horizon::Move},
                                                         {"dice", Horizon::Dice},
                                                         {"rooms", Horizon::Rooms},
                                                         {"round", Horizon::Round}};
    const Game game{record};
    Goal goal{{}, horizons.at(task.value("within", "move")), game.state().round};
    for (const data::Json& wanted : task.value("goal", data::Json::array())) {
        const auto text = wanted.at("want").get<std::string>();
        Condition condition = data::understood(readCondition(text, game.rules(), game.state()), text);
        condition.otherwise = data::textAt(wanted, "otherwise");
        goal.conditions.push_back(std::move(condition));
    }
    return goal;
}

/// A task has a "record", or starts "from" where the one before it began or ended, and "then" goes on.
Record recordOfTask(const data::Json& task, const Exercise& previous)
{
    Record record = task.contains("from") ? previous.record : data::recordAt(task, "record");
    const Events solved = task.value("from", "") == "after" ? previous.solution : Events{};
    for (const Events& more : {solved, data::eventsAt(task, "then")}) {
        record.events.insert(record.events.end(), more.begin(), more.end());
    }
    return record;
}

Exercise exerciseOfTask(const data::Json& task, const Exercise& previous)
{
    const Record record = recordOfTask(task, previous);
    Exercise exercise{record, goalOfTask(task, record), data::eventsAt(task, "solution")};
    if (task.contains("options")) {
        exercise.activity = Activity::Answers;
        for (const data::Json& option : task.at("options")) {
            exercise.options.push_back({data::textAt(option, "label"), data::textAt(option, "objection")});
        }
    } else if (!task.contains("request")) {
        exercise.activity = Activity::Watches;
    }
    return exercise;
}

Task readTask(const data::Json& json, const Exercise& previous)
{
    return {.exercise = exerciseOfTask(json, previous),
            .teaching = data::textAt(json, "teaching"),
            .request = data::textAt(json, "request"),
            .praise = data::textAt(json, "praise"),
            .marks = data::marksOf(json),
            .wrongAnswer = data::eventsAt(json, "wrong")};
}

Lesson readLesson(const data::Json& json, Exercise previous)
{
    static const std::map<std::string, CoursePart> parts{{"opening", CoursePart::Opening},
                                                         {"rules", CoursePart::Rules},
                                                         {"model", CoursePart::ModelGame},
                                                         {"further", CoursePart::Further},
                                                         {"habit", CoursePart::Habits}};
    Lesson lesson;
    lesson.id = json.at("id").get<std::string>();
    lesson.part = parts.at(json.value("part", "further"));
    lesson.chapter = json.value("chapter", 0);
    lesson.title = data::textAt(json, "title");
    lesson.entry = json.at("entry").get<std::string>();
    for (const int number : json.value("rules", std::vector<int>{})) {
        lesson.rules.push_back(static_cast<Rule>(number));
    }
    for (const data::Json& task : json.at("tasks")) {
        lesson.tasks.push_back(readTask(task, previous));
        previous = lesson.tasks.back().exercise;
    }
    return lesson;
}

} // namespace

std::span<const Lesson> lessons()
{
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> found;
        for (const std::string_view file : {embedded::walkthroughsJson(), embedded::lessonsJson(),
                                            embedded::campaignLessonsJson(), embedded::habitLessonsJson()}) {
            for (const data::Json& lesson : data::Json::parse(file)) {
                found.push_back(
                    readLesson(lesson, found.empty() ? Exercise{} : found.back().tasks.back().exercise));
            }
        }
        std::ranges::stable_sort(found, {}, &Lesson::part);
        return found;
    }();
    return all;
}

std::span<const Lesson> lessonsOf(CoursePart part)
{
    const auto all = lessons();
    return {std::ranges::lower_bound(all, part, {}, &Lesson::part),
            std::ranges::upper_bound(all, part, {}, &Lesson::part)};
}

const Lesson* lessonById(std::string_view id)
{
    const auto all = lessons();
    const auto found = std::ranges::find(all, id, &Lesson::id);
    return found == all.end() ? nullptr : &*found;
}

const Lesson* lessonTeaching(Rule rule)
{
    const auto all = lessons();
    const auto found = std::ranges::find_if(
        all, [rule](const Lesson& lesson) { return std::ranges::count(lesson.rules, rule) > 0; });
    return found == all.end() ? nullptr : &*found;
}

} // namespace skylog::teach
