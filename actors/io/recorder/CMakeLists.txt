file(GLOB_RECURSE simulation_sources CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/messages/*.[ch]pp ${PROJECT_SOURCE_DIR}/levels/*.[ch]pp
  ${PROJECT_SOURCE_DIR}/actors/*.[ch]pp)
list(FILTER simulation_sources EXCLUDE REGEX "/actors/(app|io/(audio_mixer|recorder|remote|saver))/|/messages/system/")
set(build_id_script ${PROJECT_SOURCE_DIR}/tools/cmake/build_id.cmake)
add_custom_command(OUTPUT build_id.cpp DEPENDS ${simulation_sources} ${build_id_script} VERBATIM
  COMMENT "Hashing the simulation's sources"
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${simulation_sources}" -P ${build_id_script})

zombs_library(zombs_storage SOURCES *.cpp migrations/*.cpp
  PUBLIC zombs_bus PRIVATE spdlog::spdlog PkgConfig::zstd)
target_sources(zombs_storage PRIVATE build_id.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/build_id.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
