skylog_test(
    SOURCES hint_test.cpp review_page_test.cpp
    USES skylog_journal skylog_ui_board skylog_ui_coach skylog_ui_setup)
