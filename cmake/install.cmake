# What `cmake --install` puts where, and the Debian package that `cpack` makes of it.

include(GNUInstallDirs)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/beetledeck)

install(TARGETS beetledeck beetledeck-cli)
install(FILES packaging/debian/beetledeck.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/icons/beetledeck.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/icons/beetledeck.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
install(FILES packaging/debian/beetledeck.6 packaging/debian/beetledeck-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md LICENSE DESTINATION ${documents})
install(DIRECTORY docs examples DESTINATION ${documents} USE_SOURCE_PERMISSIONS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME beetledeck)
set(CPACK_PACKAGE_CONTACT "The Beetledeck maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Live views, autopilots and practice servers for Roundup, Jigsaw and Heist.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins, fonts and unpackers, which no link-time dependency reveals.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-dejavu-core, p7zip-full | 7zip")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "unrar, python3")
include(CPack)
