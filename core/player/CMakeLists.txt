skylog_library(
    SOURCES
        campaign_keeper.cpp
        player.cpp
        rated_games.cpp
        reviews.cpp
        study_log.cpp
        setup_mending.cpp
        track_play.cpp
    USES skylog_campaign skylog_coach skylog_content skylog_journal skylog_teach skylog_round skylog_tracks Qt6::Core
    PRIVATE_USES Qt6::Concurrent)
