skylog_library(
    SOURCES
        draft/accepted_order.cpp
        draft/choice.cpp
        draft/complaint.cpp
        draft/key_grammar.cpp
        draft/move_draft.cpp
        draft/offers.cpp
        draft/option_search.cpp
        draft/targets.cpp
        game_log.cpp
        moment/ability_text.cpp
        moment/effects_card.cpp
        moment/moves_back.cpp
        moment/pick_rows.cpp
        moment/prompt.cpp
        moment/prompt_text.cpp
        moment/shown_dice.cpp
        play.cpp
        play_input.cpp
        play_keeping.cpp
        play_step.cpp
        round/round_draft.cpp
        round/round_screen.cpp
    USES skylog_plan skylog_player skylog_record skylog_round skylog_wording Qt6::Core
    PRIVATE_USES skylog_journal)

add_subdirectory(gates)
