add_executable(journal_writer journal_writer.cpp)
target_link_libraries(journal_writer PRIVATE skylog_exchange)

skylog_test(
    SOURCES
        disk_faults.cpp holdings.cpp random_writer.cpp own_files.cpp scratch.cpp
        own_sheets_test.cpp pasted_records_test.cpp same_play_test.cpp service_plays_test.cpp
        commands_test.cpp csv_test.cpp damage_test.cpp displaced_test.cpp battles_test.cpp decoded_text_test.cpp fuzz_inputs_test.cpp games_test.cpp import_test.cpp kill_test.cpp
        merge_law_test.cpp merge_test.cpp stated_result_test.cpp tracks_files_test.cpp
        output_file_test.cpp outside_plays_test.cpp query_test.cpp released_test.cpp unwritable_test.cpp
    USES fuzz_readers skylog_coach skylog_exchange skylog_player skylog_teach Qt6::Sql
    RUNS journal_writer skylog-cli)
