zombs_generate(textures SOURCES *.cpp LIBRARIES zombs_assets glm::glm PkgConfig::stb Threads::Threads)
