zombs_library(zombs_network SOURCES *.cpp
  PUBLIC zombs_bus
  PRIVATE spdlog::spdlog PkgConfig::enet)
