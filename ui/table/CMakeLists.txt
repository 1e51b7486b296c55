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
        speaker.cpp
        surface/key_strokes.cpp
        surface/play_column.cpp
        surface/play_surface.cpp
        surface/side_column.cpp
        surface/surface_plan.cpp
        table_page.cpp
    USES skylog_play skylog_ui_board skylog_ui_common Qt6::Widgets
    PRIVATE_USES skylog_journal skylog_ui_fixes skylog_ui_writing)

# Without it the app builds all the same, and finds no voice. Its headers need those of Qt QML.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS TextToSpeech)
if(TARGET Qt6::TextToSpeech)
    target_link_libraries(skylog_ui_table PRIVATE Qt6::TextToSpeech)
    set_source_files_properties(speaker.cpp PROPERTIES COMPILE_DEFINITIONS SKYLOG_SPEECH)
endif()
if(WIN32)
    target_sources(skylog_ui_table PRIVATE windows_voice.cpp)
    # The macros of windows.h must not reach the other files.
    set_source_files_properties(windows_voice.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(skylog_ui_table PRIVATE ole32 sapi)
endif()
