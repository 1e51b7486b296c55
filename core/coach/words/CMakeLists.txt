skylog_library(
    SOURCES coach_words.cpp rating_words.cpp reason_words.cpp review_words.cpp
    USES skylog_coach skylog_wording Qt6::Core
    PRIVATE_USES skylog_language)
