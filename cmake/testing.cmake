# skylog_test(SOURCES <file>... [USES <target>...] [RUNS <program>...])
#
# The test program of the current folder: test_rules for tests/rules. RUNS names the programs that it starts.
# It links Qt Widgets only if it uses a library of ui/.
function(skylog_test)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME area)
    skylog_test_program(test_${area} ${ARGN})
    add_test(NAME ${area} COMMAND test_${area})
    set_tests_properties(${area} PROPERTIES TIMEOUT 300)
endfunction()

# skylog_benchmark(<name> SOURCES <file>... [USES <target>...] [RUNS <program>...])
#
# bench_<name> is written and built like a test, but ctest leaves it out.
function(skylog_benchmark name)
    skylog_optimise_at(1)
    skylog_test_program(bench_${name} ${ARGN})
endfunction()

function(skylog_test_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;RUNS")
    add_executable(${target} ${arg_SOURCES})
    if(arg_USES MATCHES "skylog_ui_")
        set(main test_widgets_main)
    else()
        set(main test_main)
    endif()
    target_link_libraries(${target} PRIVATE ${main} skylog_translations ${arg_USES})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(arg_RUNS)
        add_dependencies(${target} ${arg_RUNS})
    endif()
endfunction()
