skylog_library(
    SOURCES
        catch_up_dialog.cpp
        command_keys.cpp
        fix_cards.cpp
        fix_dialog.cpp
        fix_draft.cpp
        piece_mover.cpp
        piece_moves.cpp
        rebuild_dialog.cpp
        round_card.cpp
        setup_dialog.cpp
        spot_card.cpp
    USES skylog_record skylog_round Qt6::Widgets
    PRIVATE_USES skylog_player skylog_tracks skylog_ui_board skylog_ui_common skylog_ui_setup skylog_wording)
