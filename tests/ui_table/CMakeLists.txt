skylog_test(
    SOURCES
        ../play/sitting.cpp
        catching_up_test.cpp
        seated_player.cpp
        table_page_test.cpp
        touch_test.cpp
        tracks_page_test.cpp
        whole_game_test.cpp
    USES skylog_ui_fixes skylog_ui_table skylog_ui_tracks skylog_journal)
