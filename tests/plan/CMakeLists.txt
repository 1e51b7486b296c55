skylog_test(SOURCES plan_test.cpp USES skylog_plan)
