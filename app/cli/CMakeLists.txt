skylog_optimise_at(1)

add_executable(skylog-cli
    command.cpp
    command_table.cpp
    commands/mine.cpp
    commands/puzzles.cpp
    commands/hint.cpp
    commands/review.cpp
    commands/simulate.cpp
    commands/train.cpp
    commands/export.cpp
    commands/import.cpp
    commands/list.cpp
    journal_file.cpp
    main.cpp
    weights_file.cpp
    commands/replay.cpp
    main.cpp
    record_file.cpp
    state_json.cpp
)
target_compile_definitions(skylog-cli PRIVATE SKYLOG_VERSION="${PROJECT_VERSION}")
target_link_libraries(skylog-cli PRIVATE
    Qt6::Gui
    skylog_campaign
    skylog_coach
    skylog_coach_words
    skylog_exchange
    skylog_language
    skylog_record
    skylog_teach
    skylog_translations
    skylog_ui_reports
    skylog_wording
)
