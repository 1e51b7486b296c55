skylog_library(
    SOURCES
        attach.cpp
        form_card.cpp
        hint_card.cpp
        move_view.cpp
        review_dialog.cpp
        review_store.cpp
        thinker.cpp
    USES skylog_coach skylog_ui_common skylog_ui_table
    PRIVATE_USES skylog_coach_words skylog_journal skylog_play_gates skylog_teach skylog_ui_board skylog_ui_setup)
