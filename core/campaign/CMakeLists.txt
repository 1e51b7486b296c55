skylog_library(
    SOURCES battle_setup.cpp campaign.cpp campaign_check.cpp campaign_text.cpp correction.cpp difficulty.cpp
            spoilers.cpp
    USES skylog_record)
