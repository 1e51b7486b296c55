skylog_test(
    SOURCES journal_page_test.cpp main_window_test.cpp session_test.cpp theme_test.cpp
    USES skylog_ui_journal skylog_ui_shell)
