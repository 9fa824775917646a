zombs_library(zombs_modelling
  SOURCES *.cpp
  PUBLIC zombs_assets zombs_sound_files
  PRIVATE meshoptimizer::meshoptimizer PkgConfig::stb Threads::Threads)

# Generators spend nearly all their time in here, and every build waits for them.
target_compile_options(zombs_modelling PRIVATE -O2)
