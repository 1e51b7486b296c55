skylog_test(SOURCES abilities_test.cpp facts.cpp USES skylog_record)
