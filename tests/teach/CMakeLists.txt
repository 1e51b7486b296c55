skylog_test(
    SOURCES
        advice_test.cpp
        lesson_test.cpp
        puzzle_test.cpp
        reference_test.cpp
        reminder_test.cpp
        rules_search_test.cpp
    USES skylog_ask skylog_journal skylog_language skylog_player skylog_teach
    RUNS skylog-cli
)
