skylog_library(
    SOURCES backups.cpp database.cpp entries.cpp game_query.cpp journal.cpp journal_entries.cpp journal_play.cpp
            people.cpp rows.cpp schema.cpp storage.cpp
    USES skylog_language skylog_record Qt6::Core
    PRIVATE_USES Qt6::Sql)
