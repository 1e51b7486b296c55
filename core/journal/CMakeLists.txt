skylog_library(
    SOURCES
        battles.cpp
        entries.cpp
        game_query.cpp
        journal.cpp
        journal_entries.cpp
        journal_play.cpp
        journal_writing.cpp
        merge/archive.cpp
        merge/joined_play.cpp
        merge/joined_version.cpp
        merge/lineage.cpp
        merge/merge.cpp
        merge/merge_journals.cpp
        merge/merge_plays.cpp
        merge/parcel.cpp
        merge/united_text.cpp
        merge/versions.cpp
        opened_content.cpp
        people.cpp
        store/backups.cpp
        store/database.cpp
        store/file_locks.cpp
        store/open_file.cpp
        store/rows.cpp
        store/rows_beside.cpp
        store/salvage.cpp
        store/schema.cpp
        store/schema_upgrade.cpp
        store/second_names.cpp
        store/storage.cpp
        store/storage_copies.cpp
        stored_tracks.cpp
        store/storage_file.cpp
    USES skylog_campaign skylog_language skylog_record skylog_tracks Qt6::Core
    PRIVATE_USES skylog_wording Qt6::Sql)

# The macros of Windows' headers must not reach the other files.
if(WIN32)
    set_source_files_properties(store/file_locks.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
