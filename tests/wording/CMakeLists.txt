skylog_test(SOURCES chronicle_test.cpp every_game_test.cpp sentences_test.cpp USES skylog_language skylog_wording)
