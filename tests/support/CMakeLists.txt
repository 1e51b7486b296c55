add_library(test_support STATIC
    paths.cpp
    play.cpp
    runner.cpp)
target_link_libraries(test_support PUBLIC Qt6::Test skylog_language skylog_record)
add_library(test_main STATIC main.cpp)
target_link_libraries(test_main PUBLIC test_support)
add_library(test_widgets_main STATIC widgets_main.cpp)
target_link_libraries(test_widgets_main PUBLIC test_support PRIVATE skylog_ui_common)
set_source_files_properties(paths.cpp PROPERTIES
    COMPILE_DEFINITIONS "SKYLOG_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
