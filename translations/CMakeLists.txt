# Each module has its own .ts file, and lrelease merges them into one catalogue a language. Only programs link
# this target, so a changed translation recompiles no library.
set(catalogues)
foreach(language en pl)
    file(GLOB sources CONFIGURE_DEPENDS ${language}/*.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/skylog_${language}.qm)
    add_custom_command(OUTPUT ${catalogue}
        COMMAND Qt6::lrelease -silent ${sources} -qm ${catalogue}
        DEPENDS ${sources}
        VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()

add_library(skylog_translations OBJECT)
qt_add_resources(skylog_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
