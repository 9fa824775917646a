zombs_library(zombs_audio
  SOURCES *.cpp
  PUBLIC zombs_bus PkgConfig::openal
  PRIVATE zombs_assets flite spdlog::spdlog ${CMAKE_DL_LIBS})
target_compile_definitions(zombs_audio PUBLIC AL_ALEXT_PROTOTYPES)
