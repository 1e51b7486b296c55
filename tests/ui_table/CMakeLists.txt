skylog_test(
    SOURCES
        ../play/sitting.cpp
        catching_up_test.cpp
        screen_reader_test.cpp
        seated_player.cpp
        table_page_test.cpp
        touch_test.cpp
        tracks_page_test.cpp
        whole_game_test.cpp
    USES skylog_ui_fixes skylog_ui_table skylog_ui_tracks skylog_journal Qt6::GuiPrivate)

if(SPEECHD_LIBRARY AND NOT WIN32)
    find_package(Qt6 REQUIRED COMPONENTS Network)
    target_sources(test_ui_table PRIVATE speech_test.cpp)
    target_link_libraries(test_ui_table PRIVATE Qt6::Network)
endif()
