# skylog_library(SOURCES <file>... [USES <target>...] [PRIVATE_USES <target>...] [RESOURCES <file>...])
#
# The static library of the current folder: skylog_rules for core/rules, skylog_ui_board for ui/board.
# RESOURCES are paths under resources/, which Qt then finds as ":/<path>". moc runs if the library names a Qt
# target or lies under ui/.
function(skylog_library)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "SOURCES;USES;PRIVATE_USES;RESOURCES")
    skylog_folder_target(target)

    if(NOT arg_SOURCES MATCHES "\\.cpp")
        add_library(${target} INTERFACE)
        target_link_libraries(${target} INTERFACE ${arg_USES})
        return()
    endif()

    if(target MATCHES "^skylog_(ui_.*|wording|language|journal|player|play|exchange|chronicle)$")
        skylog_optimise_at(1)
    endif()
    add_library(${target} STATIC ${arg_SOURCES})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE_USES})
    if("${target};${arg_USES};${arg_PRIVATE_USES}" MATCHES "^skylog_ui_|Qt6::")
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
    endif()
    if(arg_RESOURCES)
        list(TRANSFORM arg_RESOURCES PREPEND ${PROJECT_SOURCE_DIR}/resources/)
        qt_add_resources(${target} ${target} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${arg_RESOURCES})
    endif()
endfunction()

function(skylog_folder_target result)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REGEX REPLACE "^core/" "" folder ${folder})
    string(REPLACE "/" "_" folder ${folder})
    set(${result} skylog_${folder} PARENT_SCOPE)
endfunction()
