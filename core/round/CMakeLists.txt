skylog_library(
    SOURCES
        catch_up.cpp
        laid_round.cpp
        layout.cpp
        outcomes.cpp
        sight.cpp
        sky_line.cpp
    USES skylog_rules)
