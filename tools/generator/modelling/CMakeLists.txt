zombs_library(zombs_modelling
  SOURCES *.cpp
  PUBLIC zombs_assets
  PRIVATE meshoptimizer::meshoptimizer PkgConfig::stb Threads::Threads)
