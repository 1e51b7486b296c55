# skylog_embed(<name> <file>)
#
# Compiles resources/<file> into the current folder's library, with no need for Qt. "embedded/<name>.h" declares
# `std::string_view skylog::embedded::<name>()`, whose bytes are aligned to 64.
function(skylog_embed name file)
    skylog_folder_target(target)
    set(input ${PROJECT_SOURCE_DIR}/resources/${file})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name})
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_bytes.cmake)

    file(CONFIGURE OUTPUT ${output}.h @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace skylog::embedded {
std::string_view @name@();
}
]])
    add_custom_command(OUTPUT ${output}.cpp
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${input} -DOUTPUT=${output}.cpp -P ${script}
        DEPENDS ${input} ${script}
        VERBATIM)
    set_source_files_properties(${output}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_AUTOGEN ON)
    target_sources(${target} PRIVATE ${output}.cpp)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
