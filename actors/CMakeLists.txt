zombs_library(zombs_bus SOURCES bus/*.cpp bus/*/*.cpp
  PUBLIC zombs_levels PRIVATE caf spdlog::spdlog PkgConfig::sodium)

# The simulation: the rules of every actor in the rounds. It links no device and no file format.
zombs_library(zombs_game SOURCES game/*.cpp game/*/*.cpp PUBLIC zombs_bus PRIVATE spdlog::spdlog)

# The application, with the services that it starts itself and the files that they keep.
zombs_library(zombs_app
  SOURCES app/*.cpp app/*/*.cpp io/network/*.cpp io/recorder/*.cpp io/remote/*.cpp io/saver/*.cpp
          storage/*.cpp storage/*/*.cpp
  PUBLIC zombs_game zombs_assets zombs_mixer
  PRIVATE spdlog::spdlog PkgConfig::enet PkgConfig::zstd)

add_subdirectory(io/audio_mixer)

# The build's id is a hash of the sources that decide how a game goes and how it is sent.
file(GLOB_RECURSE simulation_sources CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/messages/*.[ch]pp ${PROJECT_SOURCE_DIR}/levels/*.[ch]pp
  ${PROJECT_SOURCE_DIR}/actors/*.[ch]pp)
list(FILTER simulation_sources EXCLUDE REGEX "/actors/(app|storage|io/(audio_mixer|recorder|remote|saver))/|/messages/system/")
set(build_id_script ${PROJECT_SOURCE_DIR}/tools/cmake/build_id.cmake)
add_custom_command(OUTPUT build_id.cpp DEPENDS ${simulation_sources} ${build_id_script} VERBATIM
  COMMENT "Hashing the simulation's sources"
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${simulation_sources}" -P ${build_id_script})
target_sources(zombs_app PRIVATE build_id.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/build_id.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
