skylog_test(
    SOURCES language_test.cpp
    USES skylog_language)
