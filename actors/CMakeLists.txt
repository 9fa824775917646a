zombs_library(zombs_bus SOURCES bus/*.cpp bus/crypto/*.cpp bus/workers/*.cpp
  PUBLIC zombs_levels PRIVATE caf spdlog::spdlog PkgConfig::sodium)

# The simulation: the rules of every actor in the rounds. It links no device and no file format.
zombs_library(zombs_actors
  SOURCES *.cpp bot/*.cpp director/*.cpp door/*.cpp path_worker/*.cpp pathfinder/*.cpp player/*.cpp
          spatial_index/*.cpp survivor/*.cpp weapon/*.cpp zombie/*.cpp
  PUBLIC zombs_bus)

add_subdirectory(audio)
add_subdirectory(recorder)
add_subdirectory(network)
