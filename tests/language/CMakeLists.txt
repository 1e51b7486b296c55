skylog_test(SOURCES language_test.cpp USES skylog_language)

# These read the source with the building system's lupdate and hunspell, and run none of Skylog.
if(NOT CMAKE_CROSSCOMPILING)
    target_sources(test_language PRIVATE polish_test.cpp translations_test.cpp ts_file.cpp)
    target_compile_definitions(test_language PRIVATE SKYLOG_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
endif()
