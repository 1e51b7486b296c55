skylog_library(
    SOURCES language.cpp
    USES Qt6::Core)
