skylog_library(
    SOURCES
        room_calculator.cpp
        room_draft.cpp
        track_log.cpp
        track_text.cpp
        tracks.cpp
    USES skylog_record)
