skylog_test(
    SOURCES
        advice_test.cpp
        lesson_test.cpp
        puzzle_test.cpp
        reference_test.cpp
        reminder_test.cpp
    USES skylog_teach
    RUNS skylog-cli
)
