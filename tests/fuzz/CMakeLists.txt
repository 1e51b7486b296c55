add_library(fuzz_readers STATIC readers.cpp)
target_link_libraries(fuzz_readers PRIVATE skylog_exchange skylog_wording Qt6::Sql)

# scripts/fuzz sets this, with clang and the sanitizers.
option(SKYLOG_FUZZ "Build the libFuzzer program" OFF)
if(SKYLOG_FUZZ)
    add_executable(fuzzer fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_readers)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
