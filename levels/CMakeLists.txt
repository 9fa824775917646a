zombs_library(zombs_levels SOURCES *.cpp PUBLIC zombs_messages)
zombs_library(zombs_drafts SOURCES drafts/*.cpp PUBLIC zombs_levels)
zombs_library(zombs_import SOURCES import/*.cpp PUBLIC zombs_drafts
  PRIVATE pugixml::pugixml PkgConfig::sodium PkgConfig::zstd ZLIB::ZLIB)
zombs_ship(zombs_shipped_levels levels */*.toml)
