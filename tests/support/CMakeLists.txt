add_library(test_support STATIC
    main.cpp
    paths.cpp
    play.cpp
    runner.cpp)
target_link_libraries(test_support PUBLIC Qt6::Test skylog_language skylog_record PRIVATE Qt6::Widgets)
set_source_files_properties(paths.cpp PROPERTIES
    COMPILE_DEFINITIONS "SKYLOG_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
