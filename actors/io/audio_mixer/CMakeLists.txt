zombs_library(zombs_audio
  SOURCES *.cpp
  PUBLIC zombs_bus PkgConfig::openal
  PRIVATE zombs_sound_files flite spdlog::spdlog)
target_compile_definitions(zombs_audio PUBLIC AL_ALEXT_PROTOTYPES)
