zombs_library(zombs_levels
  SOURCES geometry/*.cpp physics/*.cpp triggers/*.cpp navigation/*.cpp format/*.cpp
  PUBLIC zombs_messages)
zombs_library(zombs_editing SOURCES solvability/*.cpp editing/*.cpp import/*.cpp
  PUBLIC zombs_levels
  PRIVATE pugixml::pugixml PkgConfig::sodium PkgConfig::zstd ZLIB::ZLIB)
zombs_optimise_lightly(zombs_editing)
zombs_ship(zombs_shipped_levels levels */*.toml)
