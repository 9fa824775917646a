zombs_library(zombs_network SOURCES *.cpp
  PUBLIC zombs_bus
  PRIVATE zombs_assets spdlog::spdlog PkgConfig::enet)
