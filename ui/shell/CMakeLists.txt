skylog_library(
    SOURCES
        about_dialog.cpp
        main_window.cpp
        menus.cpp
        page_stack.cpp
        pages.cpp
        players_menu.cpp
        screen_inhibitor.cpp
        setup_page.cpp
        shortcut_sheet.cpp
        tab_order.cpp
        top_bar.cpp
        saving_banner.cpp
        wake_keeper.cpp
        workspace.cpp
    USES skylog_ui_common
    PRIVATE_USES
        skylog_exchange
        skylog_ui_campaign
        skylog_ui_coach
        skylog_ui_journal
        skylog_ui_learn
        skylog_ui_setup
        skylog_ui_table
        skylog_ui_tiles
        skylog_ui_tracks
    RESOURCES icon/skylog.svg)

# For screen_inhibitor.cpp. The macros of a system's headers must not reach the other files.
if(WIN32 OR APPLE)
    set_source_files_properties(screen_inhibitor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
if(APPLE)
    target_link_libraries(skylog_ui_shell PRIVATE "-framework IOKit" "-framework CoreFoundation")
elseif(UNIX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(skylog_ui_shell PRIVATE Qt6::DBus)
endif()
