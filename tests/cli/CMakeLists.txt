skylog_test(SOURCES replay_test.cpp RUNS skylog-cli)
