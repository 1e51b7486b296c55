skylog_test(
    SOURCES ../rules/random_games.cpp advice_test.cpp any_position_test.cpp
        commands_test.cpp evaluation_test.cpp habits_test.cpp reason_check.cpp reasons_test.cpp
        review_test.cpp strength_test.cpp training_test.cpp your_chance_test.cpp
    USES skylog_coach skylog_coach_words
    RUNS skylog-cli)
