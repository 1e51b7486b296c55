find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)

skylog_library(
    SOURCES
        backups.cpp database.cpp salvage.cpp schema.cpp storage.cpp storage_copies.cpp
        entries.cpp game_query.cpp journal.cpp journal_entries.cpp journal_play.cpp
        opened_content.cpp people.cpp rows.cpp
        archive.cpp export.cpp import.cpp merge.cpp parcel.cpp
        bg_stats_export.cpp bg_stats_import.cpp bgg_import.cpp play_words.cpp written_date.cpp
        csv_export.cpp csv_game.cpp csv_import.cpp csv_table.cpp
    USES skylog_campaign skylog_language skylog_record Qt6::Core
    PRIVATE_USES skylog_wording Qt6::Sql ${QRCODEGEN_LIBRARY})
target_include_directories(skylog_journal SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
