skylog_test(
    SOURCES
        catch_up_test.cpp
        dice_phase_test.cpp
        fixes_test.cpp
        game_test.cpp
        mothership_phase_test.cpp
        pack_test.cpp
        property_test.cpp
        random_games.cpp
        record_text_test.cpp
        rooms_phase_test.cpp
        tracks_test.cpp
        whole_round_test.cpp
    USES skylog_round skylog_tracks)
