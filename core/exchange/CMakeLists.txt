find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)

skylog_library(
    SOURCES
        archive_format.cpp
        export.cpp
        files/decoded_text.cpp
        files/output_file.cpp
        format.cpp
        import.cpp
        plays/bg_stats_export.cpp
        plays/bg_stats_import.cpp
        plays/bgg_import.cpp
        plays/play_words.cpp
        plays/qr_code.cpp
        reading.cpp
        records/record_format.cpp
        sheets/csv_export.cpp
        sheets/csv_game.cpp
        sheets/csv_import.cpp
        sheets/csv_table.cpp
        words/typed_date.cpp
        words/written_date.cpp
    USES skylog_journal
    PRIVATE_USES skylog_wording Qt6::Sql ${QRCODEGEN_LIBRARY})
target_include_directories(skylog_exchange SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
