# What the two programs need only on Windows.
include(${PROJECT_SOURCE_DIR}/cmake/windows_resources.cmake)

skylog_library(SOURCES standard_streams.cpp)
target_link_libraries(skylog PRIVATE skylog_app_windows)
target_link_libraries(skylog-cli PRIVATE skylog_app_windows)

skylog_windows_resources(skylog "Skylog")
skylog_windows_resources(skylog-cli "Skylog command line")
