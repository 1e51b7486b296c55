find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)

skylog_library(
    SOURCES
        archive_format.cpp
        entry_versions.cpp
        export.cpp
        files/decoded_text.cpp
        files/output_file.cpp
        format.cpp
        import.cpp
        plays/bg_stats_export.cpp
        plays/bg_stats_import.cpp
        plays/bgg_import.cpp
        plays/known_plays.cpp
        plays/play_likeness.cpp
        plays/play_words.cpp
        plays/qr_code.cpp
        plays/service_plays.cpp
        reading.cpp
        records/pasted_records.cpp
        records/record_format.cpp
        remarks.cpp
        sheets/column_meanings.cpp
        sheets/column_report.cpp
        sheets/csv_columns.cpp
        sheets/csv_export.cpp
        sheets/csv_import.cpp
        sheets/csv_table.cpp
        sheets/headings.cpp
        sheets/sheet.cpp
        sheets/sheet_column.cpp
        sheets/sheet_dates.cpp
        words/plain_words.cpp
        words/result_words.cpp
        words/set_up_words.cpp
        words/typed_date.cpp
        words/written_amounts.cpp
        words/written_date.cpp
    USES skylog_journal
    PRIVATE_USES skylog_wording Qt6::Sql ${QRCODEGEN_LIBRARY})
target_include_directories(skylog_exchange SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})

# The macros of Windows' headers must not reach the other files.
if(WIN32)
    set_source_files_properties(files/decoded_text.cpp sheets/csv_export.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
