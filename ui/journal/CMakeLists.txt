skylog_library(
    SOURCES
        game_labels.cpp
        sealed_games.cpp
    USES skylog_record skylog_ui_common skylog_wording)
