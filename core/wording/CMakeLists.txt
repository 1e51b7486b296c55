skylog_library(
    SOURCES
        base_moves.cpp
        city_names.cpp
        effect_sum.cpp
        errors.cpp
        fix_labels.cpp
        labels.cpp
        landmarks.cpp
        log_lines.cpp
        names.cpp
        narration.cpp
        phrases.cpp
        preview.cpp
        rebuild_list.cpp
        refusals.cpp
        round_words.cpp
        rule_texts.cpp
        sky_moves.cpp
        table_moves.cpp
        track_words.cpp
    USES skylog_campaign skylog_record skylog_round skylog_tracks Qt6::Core
    PRIVATE_USES skylog_language)
