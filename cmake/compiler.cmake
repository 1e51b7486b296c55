# How every target is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug or RelWithDebInfo" FORCE)
endif()

# Qt's headers take most of the compile time, so each target reads them once.
option(CMAKE_UNITY_BUILD "Compile each target as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# A library need not wait for those that it uses, and neither need moc.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

include_directories(${PROJECT_SOURCE_DIR})

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${SKYLOG_WERROR}>:/WX>)
else()
    # Designated initialisers leave members out on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        $<$<BOOL:${SKYLOG_WERROR}>:-Werror>)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # With the optimiser on, g++ raises these inside std::optional, std::variant and std::string, on sound code.
    set(optimised $<CONFIG:Release,RelWithDebInfo,MinSizeRel>)
    add_compile_options($<${optimised}:-Wno-maybe-uninitialized>)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        add_compile_options($<${optimised}:-Wno-restrict>)
    endif()
endif()

# In a release build, compiles the current folder and those below it at a lower level of optimisation. Code that
# waits for a player gains nothing from -O3, and compiles in half the time without it.
function(skylog_optimise_at level)
    if(NOT MSVC)
        add_compile_options($<$<CONFIG:Release>:-O${level}>)
    endif()
endfunction()
