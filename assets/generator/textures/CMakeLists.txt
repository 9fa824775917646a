zombs_generate(textures SOURCES *.cpp LIBRARIES zombs_modelling PkgConfig::stb)
