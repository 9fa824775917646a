# What `cmake --install` lays under a prefix, and how CPack packs it. It is included where the programs
# are made. The folders are fixed, since a program finds its data from its own place.

set(packaging ${CMAKE_CURRENT_LIST_DIR})

set(CMAKE_INSTALL_MESSAGE NEVER)

foreach(program zombs zombs-server)
  # The archive has libraries in lib/zombs. An RPATH serves their own needs too; a RUNPATH would not.
  set_target_properties(${program} PROPERTIES
    INSTALL_RPATH $ORIGIN/../lib/zombs INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
  target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
  add_custom_command(TARGET ${program} POST_BUILD BYPRODUCTS ${program}.6
    COMMAND ${program} --man >${program}.6)
  install(TARGETS ${program} DESTINATION bin)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.6 DESTINATION share/man/man6)
  install(FILES ${packaging}/completion.bash DESTINATION share/bash-completion/completions
    RENAME ${program})
  install(FILES ${packaging}/completion.fish DESTINATION share/fish/vendor_completions.d
    RENAME ${program}.fish)
endforeach()

install(DIRECTORY ${ZOMBS_DATA_DIR} DESTINATION share)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
              ${PROJECT_SOURCE_DIR}/LICENSE
  DESTINATION share/doc/zombs)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/zombs)
install(FILES ${packaging}/zombs.desktop DESTINATION share/applications)
install(FILES ${packaging}/zombs.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${packaging}/completion.zsh DESTINATION share/zsh/site-functions RENAME _zombs)

set(CPACK_GENERATOR DEB TGZ)
string(TOLOWER zombs-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The Zombs developers <zombs@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "survival horror game in which every zombie is an actor")
set(CPACK_PACKAGE_DESCRIPTION
  "A 3D zombie game: an overrun hospital, and a hook that gives each player their
own gravity, alone or over a network. It has a level editor, and any game can
be recorded, replayed exactly and asked why something happened.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/finish_package.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: the fonts, and what SDL and OpenGL load when they run. SDL's message
# box writes with the X server's own fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libegl1, libgl1-mesa-dri, xfonts-base")
include(CPack)
