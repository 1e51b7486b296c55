skylog_library(
    SOURCES
        chance.cpp
        event_reader.cpp
        game.cpp
        header_reader.cpp
        line_reader.cpp
        margins.cpp
        notation.cpp
        record_reader.cpp
        record_writer.cpp
    USES skylog_rules skylog_content)
