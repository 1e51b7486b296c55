skylog_test(
    SOURCES board_view_test.cpp box_dialog_test.cpp fix_dialog_test.cpp gestures.cpp new_game_view_test.cpp
    USES skylog_ui_fixes skylog_ui_setup skylog_ui_tiles skylog_wording)
