skylog_test(
    SOURCES
        game_controller_test.cpp
        move_entry_test.cpp
        seated_player.cpp
        table_page_test.cpp
        touch_test.cpp
        typist.cpp
        whole_game_test.cpp
    USES skylog_ui_table skylog_journal)
