skylog_library(
    SOURCES
        campaigns/campaigns_model.cpp
        campaigns/campaigns_view.cpp
        exchange/background_job.cpp
        exchange/export_preview.cpp
        exchange/exporter.cpp
        exchange/import_choices_form.cpp
        exchange/import_dialog.cpp
        exchange/importing.cpp
        exchange/qr_dialog.cpp
        games/entry_dialog.cpp
        games/filter_bar.cpp
        games/game_details.cpp
        games/game_labels.cpp
        games/game_marks.cpp
        games/games_model.cpp
        games/games_view.cpp
        games/replay_dialog.cpp
        games/sealed_games.cpp
        journal_page.cpp
        journal_table.cpp
        sorted_model.cpp
        statistics_view.cpp
    USES skylog_exchange skylog_record skylog_ui_common
    PRIVATE_USES Qt6::Concurrent skylog_ui_board skylog_ui_writing skylog_wording)
