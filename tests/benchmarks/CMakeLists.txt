skylog_benchmark(rules SOURCES rules_benchmark.cpp ../rules/random_games.cpp)
skylog_benchmark(journal SOURCES journal_benchmark.cpp USES skylog_exchange Qt6::Sql)
skylog_benchmark(window SOURCES window_benchmark.cpp USES skylog_exchange skylog_ui_shell)
skylog_benchmark(coach SOURCES coach_benchmark.cpp coach_strength_benchmark.cpp habit_benchmark.cpp held_out_players.cpp your_chance_benchmark.cpp USES skylog_coach)
skylog_benchmark(key_to_paint
    SOURCES key_to_paint_benchmark.cpp round_cost_benchmark.cpp ../play/sitting.cpp ../play/typist.cpp
    USES skylog_ui_table skylog_journal)
skylog_benchmark(learning SOURCES habit_lessons_benchmark.cpp questions_benchmark.cpp USES skylog_ask)
