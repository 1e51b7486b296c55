skylog_library(
    SOURCES
        campaign_chronicle.cpp
        course.cpp
        deeds.cpp
        endings.cpp
        game_chronicle.cpp
        incidents.cpp
        openings.cpp
    USES skylog_campaign skylog_journal skylog_wording Qt6::Core
    PRIVATE_USES skylog_tracks)
