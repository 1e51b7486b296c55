skylog_library(
    SOURCES
        attach.cpp
        hint_card.cpp
        lesson_button.cpp
        move_view.cpp
        rating_card.cpp
        review/decisions_view.cpp
        review/habits_view.cpp
        review/review_dialog.cpp
    USES skylog_coach skylog_ui_common skylog_ui_table
    PRIVATE_USES Qt6::Concurrent skylog_coach_words skylog_journal skylog_play_gates skylog_teach skylog_ui_board
        skylog_ui_setup)
