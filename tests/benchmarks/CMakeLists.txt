skylog_benchmark(rules SOURCES rules_benchmark.cpp ../rules/random_games.cpp)
skylog_benchmark(journal SOURCES journal_benchmark.cpp USES skylog_journal)
