skylog_library(
    SOURCES
        entries.cpp
        game_query.cpp
        journal.cpp
        journal_entries.cpp
        journal_play.cpp
        journal_writing.cpp
        merge/archive.cpp
        merge/merge.cpp
        merge/parcel.cpp
        opened_content.cpp
        people.cpp
        store/backups.cpp
        store/database.cpp
        store/rows.cpp
        store/rows_beside.cpp
        store/salvage.cpp
        store/schema.cpp
        store/schema_upgrade.cpp
        store/storage.cpp
        store/storage_copies.cpp
        stored_tracks.cpp
    USES skylog_campaign skylog_language skylog_record skylog_tracks Qt6::Core
    PRIVATE_USES skylog_wording Qt6::Sql)
