skylog_benchmark(rules SOURCES rules_benchmark.cpp ../rules/random_games.cpp)
