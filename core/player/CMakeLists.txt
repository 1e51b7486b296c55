skylog_library(
    SOURCES
        campaign_keeper.cpp
        player.cpp
        study_log.cpp
    USES skylog_campaign skylog_content skylog_journal skylog_teach Qt6::Core)
