find_package(Qt6 REQUIRED COMPONENTS PrintSupport)

skylog_library(
    SOURCES
        at_table/table_teaching.cpp
        course/box_picture.cpp
        course/course_view.cpp
        course/drill.cpp
        course/exercise_view.cpp
        course/labelled_board.cpp
        course/puzzles_view.cpp
        course/task_card.cpp
        course/tile_list.cpp
        course/unboxing_view.cpp
        learn_page.cpp
        reference/article.cpp
        reference/article_model.cpp
        reference/article_view.cpp
        reference/player_aid.cpp
        reference/reference_view.cpp
        reference/why.cpp
        teaching_text.cpp
    USES skylog_ask skylog_play_gates skylog_teach skylog_ui_board skylog_ui_common skylog_ui_table
    PRIVATE_USES Qt6::Concurrent Qt6::PrintSupport skylog_exchange skylog_language skylog_wording
)
