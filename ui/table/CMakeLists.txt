skylog_library(
    SOURCES
        ability_card.cpp
        accepted_order.cpp
        briefing.cpp
        choice.cpp
        dice_model.cpp
        dice_tray.cpp
        game_controller.cpp
        game_presenter.cpp
        journal_keeper.cpp
        key_grammar.cpp
        lines_view.cpp
        log_model.cpp
        log_panel.cpp
        move_entry.cpp
        note_dialog.cpp
        offers.cpp
        option_search.cpp
        passage.cpp
        pick_list.cpp
        pick_model.cpp
        play_column.cpp
        play_surface.cpp
        prompt_card.cpp
        prompt_text.cpp
        side_card.cpp
        side_column.cpp
        speaker.cpp
        stroke.cpp
        surface_keys.cpp
        surface_plan.cpp
        table_input.cpp
        table_page.cpp
        targets.cpp
        track_card.cpp
    USES skylog_plan skylog_record skylog_wording skylog_ui_board skylog_ui_common Qt6::Widgets
    PRIVATE_USES skylog_journal skylog_ui_fixes)

# Without it the app builds all the same, and finds no voice. Its headers need those of Qt QML.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS TextToSpeech)
if(TARGET Qt6::TextToSpeech)
    target_link_libraries(skylog_ui_table PRIVATE Qt6::TextToSpeech)
    set_source_files_properties(speaker.cpp PROPERTIES COMPILE_DEFINITIONS SKYLOG_SPEECH)
endif()
