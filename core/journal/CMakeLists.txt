skylog_library(
    SOURCES
        entries.cpp
        game_query.cpp
        journal.cpp
        journal_entries.cpp
        journal_play.cpp
        merge/archive.cpp
        merge/merge.cpp
        merge/parcel.cpp
        opened_content.cpp
        people.cpp
        store/backups.cpp
        store/database.cpp
        store/rows.cpp
        store/salvage.cpp
        store/schema.cpp
        store/storage.cpp
        store/storage_copies.cpp
    USES skylog_campaign skylog_language skylog_record Qt6::Core
    PRIVATE_USES skylog_wording Qt6::Sql)
