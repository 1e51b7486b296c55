find_package(Qt6 REQUIRED COMPONENTS PrintSupport)

skylog_library(
    SOURCES
        article.cpp
        article_model.cpp
        article_view.cpp
        box_picture.cpp
        course_view.cpp
        drill.cpp
        exercise_view.cpp
        guide_card.cpp
        learn_page.cpp
        player_aid.cpp
        puzzles_view.cpp
        reference_view.cpp
        reminder_card.cpp
        study_log.cpp
        table_teaching.cpp
        teaching_text.cpp
        tile_list.cpp
        unboxing_view.cpp
        why.cpp
    USES skylog_teach skylog_ui_board skylog_ui_common skylog_ui_table
    PRIVATE_USES Qt6::Concurrent Qt6::PrintSupport skylog_journal skylog_language skylog_wording
)
