include(CMakePackageConfigHelpers)

# Debian requires an address, and the project has none.
set(maintainer "The babyshark developers <babyshark@nowhere.invalid>")
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/babyshark)
install(TARGETS babyshark_core EXPORT babyshark)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ TYPE INCLUDE)
install(EXPORT babyshark NAMESPACE babyshark:: FILE babyshark-config.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(babyshark-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/babyshark-config-version.cmake DESTINATION ${cmake_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

if(BABYSHARK_COMMAND)
  install(TARGETS babyshark_command)
  execute_process(COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/notices
    OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt TYPE DOC)
  # Debian wants these two compressed.
  configure_file(changelog changelog @ONLY)
  configure_file(babyshark.1 babyshark.1 COPYONLY)
  execute_process(COMMAND gzip -9nf changelog babyshark.1 WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz TYPE DOC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/babyshark.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES babyshark.bash RENAME babyshark
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in the first under /usr, and in the second under /usr/local.
  foreach(folder IN ITEMS vendor-completions site-functions)
    install(FILES babyshark.zsh RENAME _babyshark DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION
  "Gives the exact answer, replays the hunt, and finds the smallest board\nthat a learner's program fails on.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, default-jdk-headless, nodejs")
include(CPack)
