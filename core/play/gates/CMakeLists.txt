skylog_library(
    SOURCES attempt.cpp guide.cpp tutor.cpp
    USES skylog_coach skylog_play skylog_teach
    PRIVATE_USES skylog_coach_words Qt6::Concurrent)
