# All that the mixer decides. It needs no sound library and no sound files.
zombs_library(zombs_mixer SOURCES *.cpp PUBLIC zombs_bus PRIVATE spdlog::spdlog)

# What plays those decisions on a device.
zombs_library(zombs_audio SOURCES openal/*.cpp
  PUBLIC zombs_mixer zombs_sound_files PkgConfig::openal
  PRIVATE flite spdlog::spdlog)
target_compile_definitions(zombs_audio PUBLIC AL_ALEXT_PROTOTYPES)
