include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS coinsim_cli)
install(FILES ${PROJECT_BINARY_DIR}/cli/coinsim.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/coinsim)
install(FILES ${PROJECT_BINARY_DIR}/cli/coinsim.bash RENAME coinsim
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/coinsim)
install(DIRECTORY docs scenarios DESTINATION ${CMAKE_INSTALL_DATADIR}/coinsim)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/coinsim)
install(TARGETS coinsim EXPORT coinsim-targets FILE_SET HEADERS)
install(EXPORT coinsim-targets NAMESPACE coinsim:: DESTINATION ${config_folder})
export(EXPORT coinsim-targets NAMESPACE coinsim:: FILE coinsim-targets.cmake)
write_basic_package_version_file(coinsim-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/coinsim-config.cmake cmake/utf8proc.cmake
        ${PROJECT_BINARY_DIR}/coinsim-config-version.cmake DESTINATION ${config_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The coinsim authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Exact battle odds, victory margins and whole-game simulation, as a program and a C++ library.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libtomlplusplus-dev, libutf8proc-dev")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/compress-manual.cmake)
include(CPack)
