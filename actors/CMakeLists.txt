zombs_library(zombs_bus SOURCES bus/*.cpp bus/crypto/*.cpp bus/workers/*.cpp
  PUBLIC zombs_levels PRIVATE caf spdlog::spdlog PkgConfig::sodium)

# The simulation: the rules of every actor in the rounds. It links no device and no file format.
zombs_library(zombs_game SOURCES game/*.cpp game/*/*.cpp PUBLIC zombs_bus)

add_subdirectory(io/audio_mixer)
add_subdirectory(io/recorder)
add_subdirectory(io/network)

zombs_library(zombs_app SOURCES app/*.cpp io/remote/*.cpp io/saver/*.cpp
  PUBLIC zombs_game zombs_assets zombs_network zombs_storage
  PRIVATE spdlog::spdlog)
