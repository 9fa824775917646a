# The server reads no sounds, and so links no libsndfile.
set(sound_loaders loaders/sound.cpp loaders/unused_replacements.cpp)
zombs_library(zombs_assets SOURCES loaders/*.cpp EXCEPT ${sound_loaders}
  PUBLIC zombs_messages PRIVATE spdlog::spdlog PkgConfig::stb)
zombs_library(zombs_sound_files SOURCES ${sound_loaders}
  PUBLIC zombs_assets PRIVATE PkgConfig::sndfile)

zombs_ship(zombs_rules . rules/*.toml)
zombs_ship(zombs_mods . mods/*/*.toml mods/*/levels/*/*.toml)
zombs_ship(zombs_openal_defaults openal alsoft.conf)
zombs_ship(zombs_shaders . shaders/*)

add_subdirectory(generator)
