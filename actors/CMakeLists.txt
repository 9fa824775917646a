zombs_library(zombs_bus SOURCES bus/*.cpp PUBLIC zombs_levels PRIVATE caf spdlog::spdlog)

# The simulation: the rules of every actor in the rounds. It links no device and no file format.
zombs_library(zombs_actors
  SOURCES *.cpp bot/*.cpp director/*.cpp door/*.cpp path_worker/*.cpp pathfinder/*.cpp player/*.cpp
          spatial_index/*.cpp weapon/*.cpp zombie/*.cpp
  PUBLIC zombs_bus)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/audio/CMakeLists.txt)
  add_subdirectory(audio)
endif()
add_subdirectory(recorder)
