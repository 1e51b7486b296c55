skylog_library(
    SOURCES new_game_view.cpp setup_cards.cpp setup_draft.cpp table_guide.cpp
    USES skylog_ui_board skylog_ui_common
    PRIVATE_USES skylog_record skylog_wording)
