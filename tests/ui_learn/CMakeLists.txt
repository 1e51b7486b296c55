skylog_test(
    SOURCES
        learn_page_test.cpp
        reference_view_test.cpp
        table_teaching_test.cpp
    USES skylog_journal skylog_ui_learn
)
