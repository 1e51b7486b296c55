skylog_test(
    SOURCES
        cut_lines_test.cpp
        gates_test.cpp
        moments_test.cpp
        move_draft_test.cpp
        reviews_test.cpp
        refusals_test.cpp
        round_test.cpp
        sitting.cpp
        steps_test.cpp
        tracks_only_test.cpp
        typist.cpp
        whole_games_test.cpp
    USES skylog_play skylog_play_gates skylog_journal)
