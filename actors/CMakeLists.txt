zombs_library(zombs_bus SOURCES bus/*.cpp PUBLIC zombs_levels PRIVATE caf spdlog::spdlog)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/audio/CMakeLists.txt)
  add_subdirectory(audio)
endif()
