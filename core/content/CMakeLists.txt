skylog_library(
    SOURCES
        catalogue.cpp
        pack_check.cpp
        pack_json.cpp
        pack_reader.cpp
        pack_writer.cpp
        text_file.cpp
        tile_text.cpp
    USES skylog_rules PRIVATE_USES nlohmann_json::nlohmann_json)
skylog_embed(boardsJson boards.json)
