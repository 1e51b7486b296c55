skylog_library(
    SOURCES attempt.cpp guide.cpp reminding.cpp tutor.cpp
    USES skylog_coach skylog_play skylog_teach
    PRIVATE_USES skylog_ask skylog_coach_words Qt6::Concurrent)
