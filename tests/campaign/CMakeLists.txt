skylog_test(
    SOURCES campaign_text_test.cpp correction_test.cpp difficulty_test.cpp flow_test.cpp spoilers_test.cpp
    USES skylog_campaign)
