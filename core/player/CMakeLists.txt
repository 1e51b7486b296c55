skylog_library(
    SOURCES
        campaign_keeper.cpp
        player.cpp
    USES skylog_campaign skylog_content skylog_journal Qt6::Core)
