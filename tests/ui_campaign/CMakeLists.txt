skylog_test(
    SOURCES campaign_page_test.cpp driver.cpp spoiler_walk_test.cpp whole_campaign_test.cpp window_walk.cpp
    USES skylog_journal skylog_teach skylog_wording skylog_ui_campaign skylog_ui_shell skylog_ui_table
    RUNS skylog-cli)
