skylog_library(
    SOURCES fix_cards.cpp fix_dialog.cpp fix_draft.cpp piece_mover.cpp piece_moves.cpp rebuild_dialog.cpp round_card.cpp spot_card.cpp
    USES skylog_rules Qt6::Widgets
    PRIVATE_USES skylog_record skylog_ui_board skylog_ui_common skylog_ui_setup skylog_wording)
