# skylog_windows_resources(<target> <shown name>)
#
# Gives a program its icon, version data and manifest. Windows shows the name in Task Manager and "Open with".
function(skylog_windows_resources target shown_name)
    set(sources ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../resources)
    set(folder ${PROJECT_BINARY_DIR}/windows_resources)
    set(icon ${folder}/skylog.ico)
    set(manifest ${folder}/program.manifest)

    skylog_draw_icon(${sources}/icon/skylog.svg ${icon})
    configure_file(${sources}/windows/program.manifest.in ${manifest} @ONLY)
    configure_file(${sources}/windows/program.rc.in ${folder}/${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${folder}/${target}.rc)
    set_source_files_properties(${folder}/${target}.rc TARGET_DIRECTORY ${target}
                                PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
endfunction()

function(skylog_draw_icon drawing icon)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${drawing})
    if(NOT ${drawing} IS_NEWER_THAN ${icon})
        return()
    endif()
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    find_program(ICOTOOL icotool REQUIRED)
    cmake_path(GET icon PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    foreach(size 16 20 24 32 40 48 64 256)
        execute_process(COMMAND ${RSVG_CONVERT} --width ${size} --output ${folder}/${size}.png ${drawing}
                        COMMAND_ERROR_IS_FATAL ANY)
        list(APPEND pictures ${size}.png)
    endforeach()
    # The largest stays a PNG inside the icon.
    list(TRANSFORM pictures PREPEND --raw= AT -1)
    execute_process(COMMAND ${ICOTOOL} --create --output ${icon} ${pictures}
                    WORKING_DIRECTORY ${folder} COMMAND_ERROR_IS_FATAL ANY)
endfunction()
