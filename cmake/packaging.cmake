# What `cmake --install` installs, and the .deb that `cpack` makes of it. Art, boards, lessons, weights and
# translations are inside the programs.
include(GNUInstallDirs)

if(WIN32)
    install(TARGETS skylog skylog-cli DESTINATION .)
else()
    install(TARGETS skylog skylog-cli)
endif()

if(UNIX AND NOT APPLE)
    set(id org.skylog.Skylog)
    set(files ${PROJECT_SOURCE_DIR}/resources/linux)
    configure_file(${files}/${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
    install(FILES ${files}/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${files}/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_BINARY_DIR}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES resources/icon/skylog.svg RENAME ${id}.svg
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(DIRECTORY ${files}/man/ DESTINATION ${CMAKE_INSTALL_MANDIR})
    install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skylog)
    file(GLOB readmes README*.md)
    install(FILES ${readmes} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/skylog)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME skylog)
set(CPACK_PACKAGE_CONTACT "The Skylog project")
set(CPACK_PACKAGE_DESCRIPTION "Checks the rolls and placements that a player logs at the physical board, tracks the game and
the campaign, teaches, coaches and keeps a journal, in Polish and English. It is an unofficial aid.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-lato, fonts-sil-charis, qt6-image-formats-plugins, qt6-wayland, speech-dispatcher, speech-dispatcher-espeak-ng")
include(CPack)
