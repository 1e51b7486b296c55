skylog_test(
    SOURCES language_test.cpp polish_test.cpp translations_test.cpp ts_file.cpp
    USES skylog_language)
target_compile_definitions(test_language PRIVATE SKYLOG_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
