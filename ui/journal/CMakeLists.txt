skylog_library(
    SOURCES
        background_job.cpp
        campaigns_model.cpp
        campaigns_view.cpp
        entry_dialog.cpp
        exporter.cpp
        filter_bar.cpp
        game_details.cpp
        game_labels.cpp
        games_model.cpp
        games_view.cpp
        importing.cpp
        journal_page.cpp
        journal_table.cpp
        notes_card.cpp
        photos_card.cpp
        qr_dialog.cpp
        replay_dialog.cpp
        sealed_games.cpp
        sorted_model.cpp
        statistics_view.cpp
    USES skylog_record skylog_ui_common
    PRIVATE_USES skylog_ui_board skylog_wording)
