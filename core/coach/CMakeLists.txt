option(SKYLOG_SCALAR_COACH "Build the coach with no vector instructions, to measure what they gain" OFF)
find_package(Threads REQUIRED)

skylog_library(
    SOURCES
        battles.cpp
        coach.cpp
        evaluation/evaluator.cpp
        evaluation/facts.cpp
        evaluation/inputs.cpp
        evaluation/kernels.cpp
        evaluation/network.cpp
        evaluation/projection.cpp
        evaluation/shipped_network.cpp
        reasons/aspects.cpp
        reasons/reason.cpp
        reasons/truths.cpp
        reasons/undone.cpp
        review/appraisal.cpp
        review/habit.cpp
        review/habit_finder.cpp
        review/pace.cpp
        review/relaying.cpp
        review/review.cpp
        review/round_gap.cpp
        review/rounds.cpp
        players/named_players.cpp
        players/quirk.cpp
        players/rules_of_thumb.cpp
        players/simulated_player.cpp
        rating/even_game.cpp
        rating/performance.cpp
        rating/player_view.cpp
        rating/rating.cpp
        search/beam_search.cpp
        search/past_the_roll.cpp
        search/sensible_moves.cpp
        simulation.cpp
        training/calibration.cpp
        training/curriculum.cpp
        training/example.cpp
        training/forecasts.cpp
        training/learner.cpp
        training/player_trainer.cpp
        training/population.cpp
        training/rating_fit.cpp
        training/self_play.cpp
        training/setback.cpp
        training/study.cpp
        training/trainer.cpp
        unlogged_dice.cpp
    USES skylog_record Threads::Threads
    PRIVATE_USES skylog_campaign skylog_plan)
skylog_embed(coachWeights coach/weights.bin)
skylog_embed(playerWeights coach/players.bin)

if(NOT MSVC)
    # Without these, square roots and limits keep the trainer's loops from being vectorised.
    target_compile_options(skylog_coach PRIVATE -fno-math-errno -fno-trapping-math
                           $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-fno-loop-interchange -fno-loop-unroll-and-jam>)
endif()
if(SKYLOG_SCALAR_COACH)
    target_compile_definitions(skylog_coach PUBLIC SKYLOG_SCALAR_COACH)
    target_compile_options(skylog_coach PRIVATE -fno-tree-vectorize)
endif()

add_subdirectory(words)
