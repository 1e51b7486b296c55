skylog_library(
    SOURCES
        cards/button_box.cpp
        cards/gate_panel.cpp
        cards/lines_view.cpp
        cards/track_card.cpp
        cards/typeset_lines.cpp
        changes_of_mind.cpp
        log/log_model.cpp
        log/log_panel.cpp
        log/side_card.cpp
        prompt/dice_model.cpp
        prompt/dice_tray.cpp
        prompt/pick_list.cpp
        prompt/pick_model.cpp
        prompt/prompt_card.cpp
        speech/speaker.cpp
        surface/key_strokes.cpp
        surface/play_column.cpp
        surface/play_surface.cpp
        surface/side_column.cpp
        surface/surface_plan.cpp
        table_page.cpp
    USES skylog_play skylog_ui_board skylog_ui_common Qt6::Widgets
    PRIVATE_USES skylog_journal skylog_ui_fixes skylog_ui_writing)

find_library(SPEECHD_LIBRARY speechd)
if(WIN32)
    target_sources(skylog_ui_table PRIVATE speech/windows_voice.cpp)
    # The macros of windows.h must not reach the other files.
    set_source_files_properties(speech/windows_voice.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(skylog_ui_table PRIVATE ole32 sapi)
elseif(SPEECHD_LIBRARY)
    target_sources(skylog_ui_table PRIVATE speech/dispatcher_voice.cpp)
    target_link_libraries(skylog_ui_table PRIVATE ${SPEECHD_LIBRARY})
else()
    target_sources(skylog_ui_table PRIVATE speech/no_voice.cpp)
endif()
