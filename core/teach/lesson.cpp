#include "core/teach/lesson.h"

#include "core/teach/teaching_data.h"
#include "embedded/campaignLessonsJson.h"
#include "embedded/lessonsJson.h"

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
    Goal goal{{}, horizons.at(task.at("within").get<std::string>()), game.state().round};
    for (const data::Json& wanted : task.at("goal")) {
        const auto text = wanted.at("want").get<std::string>();
        Condition condition = data::understood(readCondition(text, game.rules(), game.state()), text);
        condition.otherwise = data::textAt(wanted, "otherwise");
        goal.conditions.push_back(std::move(condition));
    }
    return goal;
}

Task readTask(const data::Json& json)
{
    const Record record = data::recordAt(json, "record");
    return {.exercise = {record, goalOfTask(json, record), data::eventsAt(json, "solution")},
            .teaching = data::textAt(json, "teaching"),
            .request = data::textAt(json, "request"),
            .praise = data::textAt(json, "praise"),
            .marks = data::marksOf(json),
            .wrongAnswer = data::eventsAt(json, "wrong")};
}

Lesson readLesson(const data::Json& json)
{
    Lesson lesson;
    lesson.id = json.at("id").get<std::string>();
    lesson.chapter = json.value("chapter", 0);
    lesson.title = data::textAt(json, "title");
    lesson.entry = json.at("entry").get<std::string>();
    for (const int number : json.value("rules", std::vector<int>{})) {
        lesson.rules.push_back(static_cast<Rule>(number));
    }
    for (const data::Json& task : json.at("tasks")) {
        lesson.tasks.push_back(readTask(task));
    }
    return lesson;
}

} // namespace

std::span<const Lesson> lessons()
{
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> found;
        for (const std::string_view file : {embedded::lessonsJson(), embedded::campaignLessonsJson()}) {
            for (const data::Json& lesson : data::Json::parse(file)) {
                found.push_back(readLesson(lesson));
            }
        }
        return found;
    }();
    return all;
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
