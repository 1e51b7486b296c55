skylog_optimise_at(1)

add_executable(skylog WIN32 main.cpp)
target_compile_definitions(skylog PRIVATE SKYLOG_VERSION="${PROJECT_VERSION}")
target_link_libraries(skylog PRIVATE skylog_translations skylog_ui_shell)
