skylog_test(
    SOURCES
        every_screen_test.cpp import_dialog_test.cpp journal_page_test.cpp main_window_test.cpp screen_faults.cpp preferences_test.cpp theme_test.cpp
        writing_test.cpp
    USES skylog_ui_journal skylog_ui_shell skylog_ui_writing)
