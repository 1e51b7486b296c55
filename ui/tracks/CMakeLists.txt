skylog_library(
    SOURCES
        key_button.cpp
        marker_tile.cpp
        mothership_banner.cpp
        room_grid.cpp
        room_panel.cpp
        rule_cards.cpp
        tracks_page.cpp
        way_ahead.cpp
    USES skylog_ui_common
    PRIVATE_USES skylog_player skylog_ui_board skylog_ui_fixes skylog_ui_writing skylog_wording)
