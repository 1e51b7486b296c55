skylog_library(
    SOURCES
        advice.cpp
        exercise.cpp
        goal.cpp
        lesson.cpp
        miner.cpp
        puzzle.cpp
        puzzle_idea.cpp
        quiz.cpp
        reference.cpp
        reminder.cpp
        solver.cpp
        teaching_data.cpp
    USES skylog_campaign skylog_coach skylog_record
    PRIVATE_USES nlohmann_json::nlohmann_json
)
skylog_embed(aidJson teach/aid.json)
skylog_embed(answersJson teach/search/answers.json)
skylog_embed(campaignAnswersJson teach/search/campaign-answers.json)
skylog_embed(campaignLessonsJson teach/campaign-lessons.json)
skylog_embed(campaignReferenceJson teach/campaign-reference.json)
skylog_embed(glossaryJson teach/glossary.json)
skylog_embed(habitLessonsJson teach/habit-lessons.json)
skylog_embed(lessonsJson teach/lessons.json)
skylog_embed(puzzlesJson teach/puzzles.json)
skylog_embed(referenceJson teach/reference.json)
skylog_embed(remindersJson teach/reminders.json)
skylog_embed(rulingsJson teach/rulings.json)
skylog_embed(walkthroughsJson teach/walkthroughs.json)
