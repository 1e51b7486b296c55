add_subdirectory(picture)

skylog_library(
    SOURCES
        board_accessible.cpp
        board_split.cpp
        board_view.cpp
        board_view_input.cpp
        ground_cache.cpp
        spot_search.cpp
        spot_text.cpp
    USES skylog_ui_board_picture Qt6::Widgets
    PRIVATE_USES skylog_wording)
