skylog_library(
    SOURCES
        catch_up.cpp
        catch_up_draft.cpp
        laid_round.cpp
        layout.cpp
        outcomes.cpp
        sight.cpp
        sky_line.cpp
    USES skylog_rules
    PRIVATE_USES skylog_record)
