zombs_library(zombs_assets SOURCES loaders/*.cpp PUBLIC zombs_messages
  PRIVATE PkgConfig::sndfile PkgConfig::stb)
zombs_ship(zombs_rules . rules.toml)
zombs_ship(zombs_openal_defaults openal alsoft.conf)
zombs_ship(zombs_shaders . shaders/*)

add_subdirectory(generator)
