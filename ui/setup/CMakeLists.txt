skylog_library(
    SOURCES
        ability_cards.cpp
        card_parts.cpp
        new_game_view.cpp
        play_cards.cpp
        setup_draft.cpp
        setup_form.cpp
        sky_cards.cpp
        table_guide.cpp
    USES skylog_ui_board skylog_ui_common
    PRIVATE_USES skylog_record skylog_wording)
