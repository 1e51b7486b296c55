skylog_test(
    SOURCES
        lesson_test.cpp
        reference_test.cpp
        reminder_test.cpp
    USES skylog_teach
    RUNS skylog-cli
)
