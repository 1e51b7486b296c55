find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)

skylog_library(
    SOURCES
        bg_stats_export.cpp
        bg_stats_import.cpp
        bgg_import.cpp
        csv_export.cpp
        csv_game.cpp
        csv_import.cpp
        csv_table.cpp
        entries.cpp
        export.cpp
        game_query.cpp
        import.cpp
        journal.cpp
        journal_entries.cpp
        journal_play.cpp
        merge/archive.cpp
        merge/merge.cpp
        merge/parcel.cpp
        opened_content.cpp
        people.cpp
        play_words.cpp
        store/backups.cpp
        store/database.cpp
        store/rows.cpp
        store/salvage.cpp
        store/schema.cpp
        store/storage.cpp
        store/storage_copies.cpp
        written_date.cpp
    USES skylog_campaign skylog_language skylog_record Qt6::Core
    PRIVATE_USES skylog_wording Qt6::Sql ${QRCODEGEN_LIBRARY})
target_include_directories(skylog_journal SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
